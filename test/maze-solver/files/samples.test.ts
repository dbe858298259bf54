import { expect } from '@open-wc/testing';
import { solveMaze } from '../../../components/maze-solver/engine/index.js';
import { mount, partOf, textOf, until } from '../../support/elements.js';

const CLOSED = '13×9, 1,7 to 11,1 in 32';
const DOORS = '13×9, 1,8 to 11,0 in 34';
const ENDS = 'start="1,7" end="11,1"';

/** Each file, its maze, and the attributes that it needs. */
const SAMPLES = [
  ['size-line-10.txt', '10×10, 2,9 to 6,9 in 22'],
  ['size-line-5.txt', '5×5, 0,4 to 2,4 in 10'],
  ['size-line-5.txt', '5×5, 0,4 to 2,4 in 10', 'wall="#"'],
  ['python-list.py', CLOSED],
  ['python-list.py', CLOSED, `wall="#" ${ENDS}`],
  ['js-list.js', DOORS],
  ['js-list.js', DOORS, 'wall="1" start="1,8" end="11,0"'],
  ['pandas-index.csv', '21×13, 1,12 to 19,0 in 86'],
  ['pandas-index.csv', '21×13, 1,12 to 19,0 in 86', 'wall="1"'],
  ['thin-walls.png', DOORS],
  ['thin-walls-red-solution.png', DOORS],
  ['coloured-ends-1px.png', CLOSED],
  ['coloured-ends-1px.png', CLOSED, ENDS],
  ['coloured-ends-blocks.png', '13×9, 11,1 to 1,7 in 32'],
  ['blocks-light-grid-lines.png', DOORS],
  ['screenshot-with-title.jpg', DOORS],
  ['lines.svg', DOORS],
  ['pacman.lay', CLOSED],
  ['dash-is-open.txt', DOORS],
  ['numeric-codes.txt', CLOSED, `wall="1" ${ENDS}`],
  ['emoji.txt', CLOSED, `wall="⬛" ${ENDS}`],
  ['zero-walls-and-spaces.txt', '15×7, 1,6 to 13,0 in 18', 'wall="0"'],
  ['hex-walls.txt', CLOSED],
  ['pyamaze.csv', CLOSED, ENDS],
  ['mms.num', CLOSED, ENDS],
  ['box-drawing.txt', DOORS],
];

async function load(name, attributes = '') {
  const file = await fetch(new URL(`../fixtures/${name}`, import.meta.url));
  const src = URL.createObjectURL(await file.blob());
  const element = await mount(`<maze-solver src="${src}" ${attributes}></maze-solver>`);
  await until(() => partOf(element, 'board') ?? partOf(element, 'error'));
  return element;
}

describe('a file as people have it', () => {
  for (const [name, answer, attributes] of SAMPLES) {
    it(`is read: ${name} ${attributes ?? ''}`, async () => {
      const element = await load(name, attributes);
      expect(textOf(partOf(element, 'error'))).to.equal(undefined);
      const { width, height, startPoint, endPoint } = element.current;
      const moves = solveMaze(element.current).length;
      expect(`${width}×${height}, ${startPoint} to ${endPoint} in ${moves}`).to.equal(answer);
    });
  }

  it('is said to be what it was found to be', async () => {
    const element = await load('thin-walls.png');
    expect(textOf(partOf(element, 'found'))).to.equal('Found 6×4 rooms.');
    element.setAttribute('cell-size', '1');
    await until(() => textOf(partOf(element, 'found')) === 'Found 98×66 cells of one pixel.');
  });

  it('has its symbols listed, and is not asked about, when it comes from src', async () => {
    const element = await load('numeric-codes.txt');
    expect(textOf(partOf(element, 'error'))).to.include('“1” “2” “0” “3”');
    expect(partOf(element, 'ask')).to.equal(null);
  });

  it('is told to name 0 as its wall', async () => {
    expect(textOf(partOf(await load('zero-walls-and-spaces.txt'), 'error'))).to.include('wall="0"');
  });
});
