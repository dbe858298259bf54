import type { Task } from '../../../common/engine/task.js';
import { DIRECTIONS, type Direction } from '../direction.js';
import type { Grid } from '../grid.js';

/**
 * For each cell on it, 1 plus its side: the index in `DIRECTIONS` of the move to make from there.
 * Flipping bit 1 of a side gives its opposite.
 */
export type Trail = Uint8Array;

const PAUSE_MASK = 0x3ffff;

/**
 * The route along a trail from one cell to another: the last part of a search's work.
 * Giving the `mostMoves` that it can have saves growing the array.
 */
export function* follow(
  { offsets }: Grid,
  trail: Trail,
  from: number,
  to: number,
  mostMoves = 0,
): Task<Direction[]> {
  const route = new Array<Direction>(mostMoves);
  let step = 0;
  for (let cell = from; cell !== to;) {
    const side = (trail[cell] - 1) & 3;
    route[step] = DIRECTIONS[side];
    cell += offsets[side];
    if (!(++step & PAUSE_MASK)) yield 1;
  }
  route.length = step;
  return route;
}

/**
 * Goes along a trail from one cell to another, and writes the way back into `reversed`, which may
 * be the same array. Returns the count of moves.
 */
export function* reverse(
  { offsets }: Grid,
  trail: Trail,
  from: number,
  to: number,
  reversed = trail,
): Task<number> {
  let step = 0;
  for (let cell = from, mark = trail[cell]; cell !== to;) {
    const side = (mark - 1) & 3;
    cell += offsets[side];
    mark = trail[cell];
    reversed[cell] = 1 + (side ^ 2);
    if (!(++step & PAUSE_MASK)) yield 1;
  }
  return step;
}
