import type { Task } from '../../../common/engine/task.js';
import { DIRECTIONS, type Direction } from '../direction.js';
import type { Grid } from '../grid.js';

/** For each cell on it, 1 plus the index in `DIRECTIONS` of the move to make from there. */
export type Trail = Uint8Array;

const PAUSE_MASK = 0x3ffff;

/**
 * The route along a trail from one cell to another: the last part of a search's work.
 * Giving its `length`, where that is known, saves growing the array.
 */
export function* follow(
  { offsets }: Grid,
  trail: Trail,
  from: number,
  to: number,
  length = 0,
  directions = DIRECTIONS,
): Task<Direction[]> {
  const route = new Array<Direction>(length);
  for (let cell = from, step = 0; cell !== to;) {
    const side = trail[cell] - 1;
    route[step] = directions[side];
    cell += offsets[side];
    if (!(++step & PAUSE_MASK)) yield 1;
  }
  return route;
}

/** The route from one cell to another, against a trail that leads the other way. */
export function* retrace(grid: Grid, trail: Trail, from: number, to: number): Task<Direction[]> {
  const opposites = DIRECTIONS.map((_, side) => DIRECTIONS[side ^ 2]);
  return (yield* follow(grid, trail, to, from, 0, opposites)).reverse();
}
