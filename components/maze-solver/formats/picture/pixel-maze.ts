// A picture in which each pixel is a cell.
import type { Task } from '../../../common/engine/task.js';
import { areBoth, findEnds, hasRoute } from '../ends.js';
import { OPEN, WALL, type Cells, type Ends, type FloorPlan } from '../floor-plan.js';
import { crop, wallBounds } from './outline.js';
import { commonestDarkHue, darkInk, darkInkOf, maskOf } from './inks.js';
import { markEnds } from './marks.js';
import { eachSpan } from './passes.js';
import { Tally } from './tally.js';
import { LEVELS, type Tones } from './tones.js';

/** A step in darkness that a grey grid line does not make on both of its grounds. */
const SHARP = 140;
/** The share of a maze's pixels that are a wall, and that are a passage, of one pixel's width. */
const LEAST_FINE = 1 / 20;
const ENOUGH_ROWS = 200;

/** Dark is wall. It is cropped to its walls, so that a route cannot go round the maze. */
export function* darkPixels(tones: Tones): Task<FloorPlan> {
  const mask = yield* maskOf(tones, darkInk());
  return { ...(yield* crop(mask, wallBounds(yield* Tally.of(mask)))), unit: 'pixels' };
}

/** The walls have one colour, and any other is a trail or a mark, however dark it is. */
function* colouredPixels(tones: Tones): Task<FloorPlan> {
  const mask = yield* maskOf(tones, darkInkOf(commonestDarkHue(tones)));
  const box = wallBounds(yield* Tally.of(mask));
  const plan = yield* crop(mask, box);
  yield* markEnds(plan, { hues: (yield* crop({ ...mask, cells: tones.hues }, box)).cells });
  return { ...plan, unit: 'pixels' };
}

/** Colours are walls too if they are dark, unless the maze then has no ends or no route. */
export function* pixelMaze(tones: Tones, dark: FloorPlan, given: Partial<Ends>): Task<FloorPlan> {
  if (!tones.counts.subarray(LEVELS).some(Boolean)) return dark;
  const ends = findEnds(dark, given);
  return areBoth(ends) && (yield* hasRoute(dark, ends)) ? dark : yield* colouredPixels(tones);
}

/** True if walls and passages are both often a single pixel wide. */
export function isFine({ width, height, darkness }: Tones): boolean {
  // An odd step meets both the rows of posts and the rows of rooms.
  const step = 2 * Math.floor(height / ENOUGH_ROWS) + 1;
  let [walls, passages, all] = [0, 0, 0];
  for (let y = 0; y < height; y += step, all += width) {
    for (let at = y * width + 1; at < (y + 1) * width - 1; at++) {
      const before = darkness[at] - darkness[at - 1];
      const after = darkness[at] - darkness[at + 1];
      if (before > SHARP && after > SHARP) walls++;
      if (before < -SHARP && after < -SHARP) passages++;
    }
  }
  return Math.min(walls, passages) > LEAST_FINE * all;
}

export function* hasPixelPassage(plan: Cells): Task<boolean> {
  const { width, cells } = plan;
  const isBetweenWalls = (at: number, step: number) =>
    cells[at - step] === WALL && cells[at + step] === WALL;
  let isFound = false;
  yield* eachSpan(plan, (from, to) => {
    for (let at = from + 1; at < to - 1 && !isFound; at++) {
      isFound = cells[at] === OPEN && (isBetweenWalls(at, 1) || isBetweenWalls(at, width));
    }
  });
  return isFound;
}
