// Tells the maze from what lies round it. These work on pixels as well as on cells.
import type { Task } from '../../../common/engine/task.js';
import type { Cells } from '../floor-plan.js';
import { eachRow } from './passes.js';
import type { Box, Range, Tally } from './tally.js';

/** Light grid lines cut through the walls, but no more widely than this. */
const WIDEST_CUT = 3;
/** As a share of its side. */
const SHEET_EDGE = 0.02;

const sidesOf = ({ columns, rows }: Box) => [...columns, ...rows];

export const isSameBox = (one: Box, other: Box) => String(sidesOf(one)) === String(sidesOf(other));

export function* crop(whole: Cells, { columns, rows }: Box): Task<Cells> {
  const size = { width: columns[1] - columns[0], height: rows[1] - rows[0] };
  const cells = new Uint8Array(size.width * size.height);
  yield* eachRow(size, (y) => {
    const first = (rows[0] + y) * whole.width + columns[0];
    cells.set(whole.cells.subarray(first, first + size.width), y * size.width);
  });
  return { ...size, cells };
}

/** Chooses a range from how many walls, or open cells, each line has. */
type Pick = (counts: Uint32Array) => Range;

/** Narrows a box on both axes. A box with nothing to count stays as it is. */
function narrow(
  tally: Tally,
  box: Box,
  pick: Pick,
  counted: 'wallsIn' | 'floorIn' = 'wallsIn',
): Box {
  const pickOn = (axis: keyof Box) => {
    const [from, to] = box[axis];
    const countIn = (line: number) => tally[counted]({ ...box, [axis]: [line, line + 1] });
    return pick(Uint32Array.from({ length: to }, (_, line) => (line < from ? 0 : countIn(line))));
  };
  return tally[counted](box) ? { columns: pickOn('columns'), rows: pickOn('rows') } : box;
}

function rangeOver(least: number, counts: Uint32Array): Range {
  const isOver = (count: number) => count > least;
  return [counts.findIndex(isOver), counts.findLastIndex(isOver) + 1];
}

/** The lines that have more than a share of what the fullest has. */
const linesOver =
  (share: number): Pick =>
  (counts) =>
    rangeOver(share * Math.max(...counts), counts);

/** The longest run of lines with some wall, which may be allowed to cross a corridor. */
const longestRun =
  (crossesCorridors: boolean): Pick =>
  (counts) => {
    const heavy = 0.7 * Math.max(...counts);
    let best: Range = [0, 0];
    let [from, last] = [0, -Infinity];
    counts.forEach((count, at) => {
      if (!count) return;
      const isCorridor = crossesCorridors && count > heavy && counts[last] > heavy;
      if (at - last > WIDEST_CUT + 1 && !isCorridor) from = at;
      last = at;
      if (at - from >= best[1] - best[0]) best = [from, at + 1];
    });
    return best;
  };

export const wallBounds = (tally: Tally) => narrow(tally, tally.whole, linesOver(0));

export const floorBounds = (tally: Tally, box = tally.whole) =>
  narrow(tally, box, linesOver(0), 'floorIn');

/** The floor without the doors, which stick out of it by a cell. */
export const innerFloorBounds = (tally: Tally) =>
  narrow(tally, tally.whole, (counts) => rangeOver(1, counts), 'floorIn');

/** The largest thing that is drawn in a box. */
function largestIn(tally: Tally, box: Box, crossesCorridors: boolean): Box {
  // Rows come first, since a word of the title may be wider than the maze.
  const { rows } = narrow(tally, box, longestRun(crossesCorridors));
  return narrow(tally, { ...box, rows }, longestRun(crossesCorridors));
}

/** What sticks out, such as an arrow or a tick, is light beside the outer wall. */
const trimmed = (tally: Tally, box: Box) => narrow(tally, box, linesOver(0.5));

/** The outline of the largest thing in a picture, without its title and labels. */
export function outlineIn(tally: Tally, crossesCorridors = false): Box {
  return trimmed(tally, largestIn(tally, tally.whole, crossesCorridors));
}

/** The largest thing in a box, if there is room all round both it and the box. */
function nestedIn(tally: Tally, outer: Box, floor: Box): Box | undefined {
  const inner = largestIn(tally, floor, true);
  const [outerSides, innerSides] = [sidesOf(outer), sidesOf(inner)];
  const isNested = sidesOf(floor).every(
    (side, at) => side !== outerSides[at] && side !== innerSides[at],
  );
  return isNested ? trimmed(tally, inner) : undefined;
}

/** A sheet on a dark table, without its edges, which a photograph never has quite straight. */
function sheetIn(tally: Tally, outer: Box): Box {
  const { columns, rows } = narrow(tally, outer, linesOver(0.3), 'floorIn');
  const inset = ([from, to]: Range): Range => {
    const edge = Math.floor(SHEET_EDGE * (to - from));
    return [from + edge, to - edge];
  };
  return { columns: inset(columns), rows: inset(rows) };
}

/**
 * Where the outer wall may be. On a dark page or within a chart's axes, it is further in. A gap
 * from side to side may be a corridor, or may part the maze from a colour bar.
 */
export function framesIn(tally: Tally): Box[] {
  const outer = outlineIn(tally);
  const inner =
    nestedIn(tally, outer, floorBounds(tally, outer)) ??
    nestedIn(tally, outer, sheetIn(tally, outer));
  const wider = outlineIn(tally, true);
  return [...(inner ? [inner] : []), outer, ...(isSameBox(wider, outer) ? [] : [wider])];
}
