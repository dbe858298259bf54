// Light grid lines, mortar and noise cut thin gaps through walls, whose edges would mislead.
import type { Task } from '../../../common/engine/task.js';
import { WALL, type Cells } from '../floor-plan.js';
import { eachRow } from './passes.js';

/** In pixels. */
const WIDEST_GAP = 2;
/** Where more of the runs of floor are only a little wider than a gap, the gaps are passages. */
const MOST_NARROW_RUNS = 0.1;
/** The share of the floor that lies in gaps, at most. */
const MOST_IN_GAPS = 0.15;
const ENOUGH_ROWS = 100;

/** True if some rows have gaps, and those are plainly not the maze's own passages. */
function hasGaps({ width, height, cells }: Cells): boolean {
  const step = 2 * Math.floor(height / ENOUGH_ROWS / 2) + 1;
  let [runs, narrowRuns, floor, inGaps] = [0, 0, 0, 0];
  for (let y = 0; y < height; y += step) {
    for (let x = 0, lastWall = -1; x < width; x++) {
      if (cells[y * width + x] !== WALL) continue;
      const run = lastWall < 0 ? 0 : x - lastWall - 1;
      lastWall = x;
      floor += run;
      if (run <= WIDEST_GAP) inGaps += run;
      else runs++;
      if (run > WIDEST_GAP && run <= 2 * WIDEST_GAP) narrowRuns++;
    }
  }
  return inGaps > 0 && inGaps < MOST_IN_GAPS * floor && narrowRuns < MOST_NARROW_RUNS * runs;
}

/** True if a wall goes on from a pixel. JPEG leaves specks in a mark, which must not be joined. */
const isSolid = (cells: Uint8Array, at: number, step: number) =>
  cells[at] === WALL && cells[at + step] === WALL && cells[at + 2 * step] === WALL;

/** Fills the gaps that begin at a pixel of a row, where the next pixel lies `step` further on. */
function fillGaps(cells: Uint8Array, from: number, to: number, step: number): void {
  for (let at = from; at < to; at++) {
    if (cells[at] === WALL || !isSolid(cells, at - step, -step)) continue;
    if (isSolid(cells, at + step, step)) cells[at] = WALL;
    else if (isSolid(cells, at + 2 * step, step)) cells[at] = cells[at + step] = WALL;
  }
}

export function* mend(mask: Cells): Task<void> {
  if (!hasGaps(mask)) return;
  const { width, cells } = mask;
  const rim = WIDEST_GAP + 1;
  yield* eachRow(mask, (y) => fillGaps(cells, y * width + rim, (y + 1) * width - rim, 1));
  yield* eachRow(mask, (y) => fillGaps(cells, y * width, (y + 1) * width, width));
}
