import { expect } from 'chai';
import fc from 'fast-check';
import { finish } from '../../../../components/common/engine/task.js';
import { carving } from '../../../../components/maze-solver/engine/generators/carving.js';
import {
  distances,
  generateMaze,
  GENERATORS,
} from '../../../../components/maze-solver/engine/index.js';

/** Each step's maze. Both ends lie in the top-left room, which is so always open. */
function framesOf(options) {
  const made = finish(carving(options));
  const { startPoint } = generateMaze(options);
  return Array.from({ length: made.steps + 1 }, (_, step) =>
    made.mazeAt(step, startPoint, startPoint),
  );
}

const changed = (before, after) =>
  [...after.toCells().keys()].filter((cell) => before.toCells()[cell] !== after.toCells()[cell]);
const wallCount = (maze) => maze.toCells().reduce((sum, cell) => sum + cell);

describe('carving', () => {
  it('ends on exactly the maze of its options', () => {
    const side = fc.integer({ min: 5, max: 24 });
    const options = fc.record({
      cols: side,
      rows: side,
      seed: fc.nat(),
      generator: fc.constantFrom(...GENERATORS),
      braid: fc.constantFrom(0, 0.4, 1),
    });
    const property = fc.property(options, (recipe) => {
      const maze = generateMaze(recipe);
      const made = finish(carving(recipe));
      made.mazeAt(1, maze.startPoint, maze.endPoint);
      expect(made.mazeAt(made.steps, maze.startPoint, maze.endPoint).equals(maze)).to.equal(true);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  for (const generator of ['backtracker', 'prim']) {
    it(`grows ${generator} a room at a time, from what is open`, () => {
      const frames = framesOf({ cols: 11, rows: 9, seed: 3, generator });
      expect(frames).to.have.length(5 * 4);
      for (let step = 2; step < frames.length; step++) {
        expect(changed(frames[step - 1], frames[step]).length).to.be.within(1, 2);
      }
    });
  }

  it('starts division with an empty chamber, and builds a wall with one door at each step', () => {
    const frames = framesOf({ cols: 11, rows: 9, seed: 3, generator: 'division' });
    expect(wallCount(frames[0])).to.equal(2 * 11 + 2 * 7);
    expect(changed(frames[0], frames[1])).to.have.length(6);
    for (const frame of frames) {
      expect(distances(frame).filter((moves) => moves < 0)).to.have.length(wallCount(frame));
    }
  });
});
