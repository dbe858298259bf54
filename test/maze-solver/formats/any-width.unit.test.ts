import { expect } from 'chai';
import fc from 'fast-check';
import { parseMaze } from '../../../components/maze-solver/formats/index.js';
import { anyDress, anyMaze, FRAMED, GRIDS, writeGrid } from './written-mazes.js';

const RUNS = { seed: 18, numRuns: 40, endOnFailure: true };

function expectBack(maze, [text, options]) {
  const read = parseMaze(text, options);
  const what = `${JSON.stringify(text.slice(0, 200))} with ${JSON.stringify(options)}`;
  expect([read.width, read.height], what).to.eql([maze.width, maze.height]);
  expect(read.equals(maze), what).to.equal(true);
}

describe('a maze of any width, with or without a title, a size line and indexes', () => {
  for (const [name, form] of Object.entries(GRIDS)) {
    it(`reads back from ${name}`, () => {
      const survives = (maze, dress) => expectBack(maze, writeGrid(maze, form, dress));
      fc.assert(fc.property(anyMaze, anyDress, survives), RUNS);
    });
  }

  for (const [name, write] of Object.entries(FRAMED)) {
    it(`reads back from ${name}`, () => {
      const survives = (maze, dress) => expectBack(maze, write(maze, dress));
      fc.assert(fc.property(anyMaze, anyDress, survives), RUNS);
    });
  }
});
