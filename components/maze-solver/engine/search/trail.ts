import { DIRECTIONS, type Direction } from '../direction.js';
import type { Grid } from '../grid.js';

// A trail holds, for each cell on it, 1 plus the index in `DIRECTIONS` of the move to make there.

export function follow(
  grid: Grid,
  trail: Uint8Array,
  from: number,
  to: number,
  turn = 0,
): Direction[] {
  const route: Direction[] = [];
  for (let cell = from; cell !== to; cell += grid.offsets[trail[cell] - 1]) {
    route.push(DIRECTIONS[(trail[cell] - 1) ^ turn]);
  }
  return route;
}

export function retrace(grid: Grid, trail: Uint8Array, from: number, to: number): Direction[] {
  return follow(grid, trail, to, from, 2).reverse();
}
