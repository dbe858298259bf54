import { expect } from '@open-wc/testing';
import { openMaze, readMazeFile } from '../../../components/maze-solver/files/read-maze.js';
import { rejectionOf } from '../../support/errors.js';
import { drawn } from '../formats/reading.js';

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
      const blob = new Blob([file.replaceAll('/', '\n')]);
      expect(drawn(await openMaze(blob, LEFT_OVER))).to.equal(drawing);
    });
  }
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
