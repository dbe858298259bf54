import { expect } from 'chai';
import fc from 'fast-check';
import { Maze } from '../../components/maze-solver/engine/maze.js';

// Plain, slow versions of what the engine does, built on `Point` and `isBlocked` alone.

/** Rows from the top, of `#`, `.`, `S` and `E`, or `&` for both. */
export function mazeOf(...rows) {
  const symbols = [...rows.join('')];
  const width = rows[0].length;
  const find = (marker) => {
    const index = symbols.findIndex((symbol) => symbol === marker || symbol === '&');
    return { x: index % width, y: rows.length - 1 - Math.floor(index / width) };
  };
  const cells = symbols.map((symbol) => Number(symbol === '#'));
  return Maze.fromCells(width, rows.length, cells, find('S'), find('E'));
}

/** One corridor that winds through every second row of a square. `size` is 4n + 1. */
export function corridor(size) {
  const wall = '#'.repeat(size - 1);
  const rows = Array.from({ length: size }, (_, row) => {
    if (row % 2 === 0) return '.'.repeat(size);
    return row % 4 === 1 ? `${wall}.` : `.${wall}`;
  });
  rows[0] = `S${rows[0].slice(1)}`;
  rows[size - 1] = `${rows[size - 1].slice(1)}E`;
  return mazeOf(...rows);
}

export function openNeighbours(maze, point) {
  return point.neighbors.filter((next) => !maze.isBlocked(next));
}

/** The fewest moves to each cell that can be reached, by its `x,y`. */
export function distancesFromStart(maze) {
  const distances = new Map([[String(maze.startPoint), 0]]);
  const queue = [maze.startPoint];
  for (const point of queue) {
    for (const next of openNeighbours(maze, point)) {
      if (distances.has(String(next))) continue;
      distances.set(String(next), distances.get(String(point)) + 1);
      queue.push(next);
    }
  }
  return distances;
}

export function fewestMoves(maze) {
  return distancesFromStart(maze).get(String(maze.endPoint)) ?? null;
}

/** Whether a route stops on the end. Fails if it enters a wall or a cell that it has been in. */
export function arrives(maze, route) {
  let point = maze.startPoint;
  const seen = new Set([String(point)]);
  for (const direction of route) {
    point = point.move(direction);
    const isFaulty =
      !'←↑→↓'.includes(direction) || maze.isBlocked(point) || seen.has(String(point));
    if (isFaulty) expect.fail(`${direction} to ${point} is not a good step.`);
    seen.add(String(point));
  }
  return point.equals(maze.endPoint);
}

/** Borderless grids from empty to half walls, with both ends anywhere. Many have no route. */
export function scatteredMazes(maxSide) {
  const side = fc.integer({ min: 1, max: maxSide });
  return fc.tuple(side, side, fc.nat(50)).chain(([width, height, percent]) => {
    const count = width * height;
    const rolls = fc.noBias(fc.array(fc.nat(99), { minLength: count, maxLength: count }));
    const cell = fc.noBias(fc.nat(count - 1));
    return fc.tuple(rolls, cell, cell).map(([rolled, start, end]) => {
      // Any non-zero byte is a wall, also one that a search uses as a mark.
      const cells = Uint8Array.from(rolled, (roll) =>
        roll < percent ? [1, 2, 4, 255][roll % 4] : 0,
      );
      cells[start] = cells[end] = 0;
      const at = (index) => ({ x: index % width, y: height - 1 - Math.floor(index / width) });
      return Maze.fromCells(width, height, cells, at(start), at(end));
    });
  });
}

/** A task's result and all that it yielded, which must be shares that never fall. */
export function watch(task) {
  const shares = [];
  for (;;) {
    const { done, value } = task.next();
    if (done) return { result: value, shares };
    expect(value).to.be.within(shares.at(-1) ?? 0, 1);
    shares.push(value);
  }
}
