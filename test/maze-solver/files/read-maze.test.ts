import { expect } from '@open-wc/testing';
import { openMaze } from '../../../components/maze-solver/files/read-maze.js';
import { rejectionOf } from '../../support/errors.js';
import { drawn } from '../formats/reading.js';
import { AT_ONCE, readMazeFile } from './reading.js';

/** Two walls with a corridor between them, on a white ground. */
async function picture(type, width = 7) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height: 5 });
  const context = canvas.getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, 5);
  context.fillStyle = 'black';
  context.fillRect(2, 1, 1, 3);
  context.fillRect(4, 1, 1, 3);
  const blob = await new Promise((resolve) => canvas.toBlob(resolve, type, 0.95));
  return new Uint8Array(await blob.arrayBuffer());
}

describe('openMaze', () => {
  const open = (rows, options) =>
    openMaze(new Blob([rows.replaceAll('/', '\n')]), options, AT_ONCE);
  const LEFT_OVER = { wall: '0', start: '0,0', end: '1,0' };
  const FILES = {
    'none of them where the file reads on its own': ['#.S/..E', '#.S/..E'],
    'the ends alone where it has no markers': ['####/#..#/####/..##', '####/#..#/####/SE##'],
    'only the end that it lacks': ['#.S/...', '#.S/.E.'],
    'wall alone where its symbols are unknown': ['0?S/??E', '#.S/..E'],
    'all of them where it needs all': ['000/0?0/000/??0', '###/#.#/###/SE#'],
  };
  for (const [what, [file, drawing]] of Object.entries(FILES)) {
    it(`uses ${what}`, async () => {
      expect(drawn((await open(file, LEFT_OVER)).maze)).to.equal(drawing);
    });
  }

  it('asks, rather than make a field of a file that does not use wall', async () => {
    const question = await open('?????/?!!!?/?????', LEFT_OVER);
    expect(question.refusal.code).to.equal('unknown-symbol');
  });

  it('asks only for the ends if wall settles the symbols', async () => {
    expect((await open('?????/?!!!?/?????', { wall: '?' })).step).to.equal('start');
  });

  it('takes the ends before the corners of a table of walls, if they fit', async () => {
    const endsIn = async (options) => drawn((await open('D3/D6', options)).maze);
    expect(await endsIn({ start: '1,1', end: '3,3' })).to.equal('#####/#..E#/###.#/#S..#/#####');
    expect(await endsIn(LEFT_OVER)).to.equal('#####/#S..#/###.#/#..E#/#####');
  });

  it('refuses a sentence', async () => {
    expect((await rejectionOf(open('hello there/my friend', {}))).code).to.equal('unknown-symbol');
  });
});

describe('readMazeFile', () => {
  it('reads text, with its options', async () => {
    const maze = await readMazeFile(new TextEncoder().encode('S+E'), { wall: '+' });
    expect(drawn(maze)).to.equal('S#E');
  });

  for (const type of ['image/png', 'image/jpeg', 'image/webp']) {
    it(`reads ${type}, and refuses one that is too wide`, async () => {
      expect(drawn(await readMazeFile(await picture(type)))).to.equal('#S#/#.#/#E#');
      const error = await rejectionOf(readMazeFile(await picture(type, 4097)));
      expect(error.code).to.equal('maze-too-large');
    });
  }

  it('names a damaged picture', async () => {
    const cut = (await picture('image/png')).subarray(0, 30);
    expect((await rejectionOf(readMazeFile(cut))).code).to.equal('bad-picture');
  });
});
