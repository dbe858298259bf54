import { expect } from 'chai';
import fc from 'fast-check';
import { Random } from '../../../../components/common/engine/random.js';
import { finish } from '../../../../components/common/engine/task.js';
import { Maze } from '../../../../components/maze-solver/engine/maze.js';
import { dash } from '../../../../components/maze-solver/engine/search/dash.js';
import { follow } from '../../../../components/maze-solver/engine/search/trail.js';
import { arrives, corridor, fewestMoves } from '../../../support/maze-reference.js';

/** The route that a dash from the end finds, or null if it gives up. */
function dashed({ grid, startPoint, endPoint }, mostMoves = Infinity) {
  const [start, end] = [startPoint, endPoint].map((point) => grid.cellAt(point));
  const trail = new Uint8Array(grid.walls.length);
  return dash(grid, trail, end, start, mostMoves) ? finish(follow(grid, trail, start, end)) : null;
}

/** Blocks and both ends lie in the first columns of a grid that is wide enough for a long dash. */
function field(seed, percent) {
  const [width, height, used] = [1000, 12, 14];
  const random = new Random(seed);
  const cells = new Uint8Array(width * height).map((_, index) =>
    Number(index % width >= used || random.below(100) < percent),
  );
  const [start, end] = [0, 1].map(() => ({ x: random.below(used), y: random.below(height) }));
  for (const { x, y } of [start, end]) cells[(height - 1 - y) * width + x] = 0;
  return Maze.fromCells(width, height, cells, start, end);
}

describe('a dash', () => {
  it('finds a route as short as the reference search among blocks, if there is one', () => {
    const property = fc.property(fc.nat(), fc.noBias(fc.nat(35)), (seed, percent) => {
      const maze = field(seed, percent);
      const route = dashed(maze);
      expect(route?.length ?? null).to.equal(fewestMoves(maze));
      if (route) expect(arrives(maze, route)).to.equal(true);
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });

  it('crosses an empty room in a line, and stops at its limit', () => {
    const cells = new Uint8Array(100 * 100);
    const room = Maze.fromCells(100, 100, cells, { x: 0, y: 90 }, { x: 99, y: 0 });
    expect(dashed(room, 200)).to.have.length(189);
    expect(dashed(room, 180)).to.equal(null);
  });

  it('keeps on through open ground, round a long wall', () => {
    const cells = new Uint8Array(200 * 200);
    const room = Maze.fromCells(200, 200, cells, { x: 0, y: 100 }, { x: 199, y: 100 });
    const wall = Array.from({ length: 41 }, (_, index) => ({ x: 50, y: 80 + index }));
    expect(dashed(room.withWalls(wall, true))).to.have.length(199 + 2 * 21);
  });

  it('gives up in a long corridor', () => {
    expect(dashed(corridor(101))).to.equal(null);
  });
});
