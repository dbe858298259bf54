import { expect } from 'chai';
import fc from 'fast-check';
import { parseMaze } from '../../../components/maze-solver/formats/index.js';
import {
  anyDress,
  anyMaze,
  anyRoomMaze,
  FRAMED,
  GRIDS,
  ROOM_FORMS,
  writeGrid,
} from './written-mazes.js';

const RUNS = { seed: 18, numRuns: 25, endOnFailure: true };

function expectBack(maze, [text, options]) {
  const read = parseMaze(text, options);
  const what = `${JSON.stringify(text.slice(0, 200))} with ${JSON.stringify(options)}`;
  expect([read.width, read.height], what).to.eql([maze.width, maze.height]);
  expect(read.equals(maze), what).to.equal(true);
}

function itReadsBack(name, mazes, write) {
  it(`reads back from ${name}`, () => {
    const survives = (maze, dress) => expectBack(maze, write(maze, dress));
    fc.assert(fc.property(mazes, anyDress, survives), RUNS);
  });
}

describe('a maze of any width, with or without a title, a size line and indexes', () => {
  for (const [name, form] of Object.entries(GRIDS)) {
    itReadsBack(name, anyMaze, (maze, dress) => writeGrid(maze, form, dress));
  }
  for (const [name, write] of Object.entries(FRAMED)) itReadsBack(name, anyMaze, write);
  for (const [name, write] of Object.entries(ROOM_FORMS)) itReadsBack(name, anyRoomMaze, write);
});
