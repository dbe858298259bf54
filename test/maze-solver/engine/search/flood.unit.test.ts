import { expect } from 'chai';
import fc from 'fast-check';
import { finish } from '../../../../components/common/engine/task.js';
import { Flood } from '../../../../components/maze-solver/engine/search/flood.js';
import { follow } from '../../../../components/maze-solver/engine/search/trail.js';
import { fewestMoves, scatteredMazes } from '../../../support/maze-reference.js';

describe('a flood', () => {
  it('meets in the middle of a shortest route, wherever its bursts end', () => {
    const budgets = fc.integer({ min: 1, max: 9 });
    const property = fc.property(scatteredMazes(14), budgets, (maze, budget) => {
      const { grid } = maze;
      const [start, end] = [maze.startPoint, maze.endPoint].map((point) => grid.cellAt(point));
      const flood = new Flood();
      const trail = (flood.trail = new Uint8Array(grid.walls.length));
      flood.begin(grid, start, end);
      while (flood.advance(grid, budget));

      const fewest = fewestMoves(maze);
      expect(flood.meeting === 0).to.equal(fewest === null);
      if (fewest === null) return;
      const movesTo = (cell) => finish(follow(grid, trail, flood.meeting, cell)).length;
      expect(movesTo(start)).to.equal(Math.ceil(fewest / 2));
      trail[flood.meeting] = flood.onward;
      expect(movesTo(end)).to.equal(Math.floor(fewest / 2));
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
