// Tells the maze from what lies round it. These work on pixels as well as on cells.
import type { Draft } from '../draft.js';
import { WALL } from '../legend.js';

/** The first column and the one past the last, then the same for rows. */
export type Box = readonly number[];

/** Light grid lines cut through the walls, but no more widely than this. */
const WIDEST_CUT = 3;

export function crop(draft: Draft, [left, right, top, bottom]: Box): Draft {
  const [width, height] = [right - left, bottom - top];
  const cells = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const first = (top + y) * draft.width + left;
    cells.set(draft.cells.subarray(first, first + width), y * width);
  }
  return { width, height, cells };
}

type Pick = (counts: number[]) => number[];

/** Narrows a box on both axes. `pick` is told how many walls, or open cells, each line has. */
function narrow(
  { width, height, cells }: Draft,
  pick: Pick,
  box: Box = [0, width, 0, height],
  ofWalls = true,
): Box {
  const [left, right, top, bottom] = box;
  const columns = Array<number>(right).fill(0);
  const rows = Array<number>(bottom).fill(0);
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      if (cells[y * width + x] >= WALL !== ofWalls) continue;
      columns[x]++;
      rows[y]++;
    }
  }
  return rows.some(Boolean) ? [...pick(columns), ...pick(rows)] : box;
}

const linesOver =
  (share: number): Pick =>
  (counts) => {
    const least = share * Math.max(...counts);
    const isOver = (count: number) => count > least;
    return [counts.findIndex(isOver), counts.findLastIndex(isOver) + 1];
  };

/** The longest run of lines with some wall. A corridor from side to side does not end it. */
const longestRun: Pick = (counts) => {
  const heavy = 0.7 * Math.max(...counts);
  let best = [0, 0];
  let [from, last] = [0, -Infinity];
  counts.forEach((count, at) => {
    if (!count) return;
    const isCorridor = count > heavy && counts[last] > heavy;
    if (at - last > WIDEST_CUT + 1 && !isCorridor) from = at;
    last = at;
    if (at - from >= best[1] - best[0]) best = [from, at + 1];
  });
  return best;
};

export const wallBounds = (draft: Draft) => narrow(draft, linesOver(0));

export const floorBounds = (draft: Draft, box?: Box) => narrow(draft, linesOver(0), box, false);

/** Where the outer wall may be, without a title, and inside a dark page or a chart's axes. */
export function framesOf(mask: Draft): Box[] {
  const runIn = (box: Box) => {
    // Rows come first, since a word of the title may be wider than the maze.
    const [, , top, bottom] = narrow(mask, longestRun, box);
    return narrow(mask, longestRun, [box[0], box[1], top, bottom]);
  };
  // What sticks out, such as an arrow, is light beside the outer wall.
  const trim = (run: Box) => narrow(mask, linesOver(0.5), run);
  const outer = trim(runIn([0, mask.width, 0, mask.height]));
  const floor = floorBounds(mask, outer);
  const inner = runIn(floor);
  const isNested = floor.every((side, at) => side !== outer[at] && side !== inner[at]);
  return isNested ? [trim(inner), outer] : [outer];
}
