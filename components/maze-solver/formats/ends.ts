import { finish, type Task } from '../../common/engine/task.js';
import { Point } from '../engine/point.js';
import { isWalledRound, openingsOf } from './border.js';
import { nearest } from './flood.js';
import {
  END,
  END_B,
  START,
  START_A,
  START_AND_END,
  symbolsOf,
  WALL,
  type Cells,
  type Ends,
  type FloorPlan,
} from './floor-plan.js';
import { formatError } from './messages.js';
import { listSymbols } from './quoting.js';

export const areBoth = (ends: Partial<Ends>): ends is Ends => Boolean(ends.start && ends.end);

/** The index of a point in a plan's cells, or -1 if it is outside. */
export function cellOf({ width, height }: Cells, point: Point): number {
  return point.inBounds(width, height) ? (height - 1 - point.y) * width + point.x : -1;
}

export function pointOf({ width, height }: Cells, cell: number): Point {
  return new Point(cell % width, height - 1 - Math.floor(cell / width));
}

export function* hasRoute(plan: Cells, { start, end }: Ends): Task<boolean> {
  const goal = cellOf(plan, end);
  return (yield* nearest(plan, cellOf(plan, start), (cell) => cell === goal)) !== undefined;
}

interface Markers {
  count: number;
  first: number;
}

const isEnd = (kind: number) => kind === END || kind === END_B || kind === START_AND_END;
const isStart = (kind: number) => kind === START || kind === START_A || kind === START_AND_END;

function findMarkers({ cells }: Cells): [starts: Markers, ends: Markers] {
  const starts = { count: 0, first: -1 };
  const ends = { count: 0, first: -1 };
  for (let cell = 0; cell < cells.length; cell++) {
    const kind = cells[cell];
    if (kind <= WALL) continue;
    if (isStart(kind) && !starts.count++) starts.first = cell;
    if (isEnd(kind) && !ends.count++) ends.first = cell;
  }
  return [starts, ends];
}

function endsWithoutMarkers(plan: FloorPlan, { start, end }: Partial<Ends>): Partial<Ends> {
  const openings = openingsOf(plan);
  const usual = openings.length ? undefined : plan.usualEnds;
  if (start ?? end) return { start: start ?? usual?.start, end: end ?? usual?.end };
  // Where a picture's light blocks are the walls, the two halves of its outer wall look like doors.
  const mayBeNegative = plan.unit === 'cells' && !isWalledRound(plan);
  if (plan.hasUnreadEnds || mayBeNegative || openings.length !== 2) return usual ?? {};
  const [first, second] = openings.map((cell) => pointOf(plan, cell));
  return { start: first, end: second, from: 'openings' };
}

/** Takes the points given, else the markers, else the two openings. What is unclear is left out. */
export function findEnds(plan: FloorPlan, given: Partial<Ends> = {}): Partial<Ends> {
  if (areBoth(given)) return given;
  const { cells } = plan;
  const [starts, ends] = findMarkers(plan);
  if (!starts.count && !ends.count) return endsWithoutMarkers(plan, given);

  const only = ({ count, first }: Markers) => (count === 1 ? pointOf(plan, first) : undefined);
  const start = given.start ?? only(starts);
  let end = given.end ?? only(ends);
  if (start && !end && ends.count && plan.hasGoals) {
    const goal = finish(nearest(plan, cellOf(plan, start), (cell) => isEnd(cells[cell])));
    end = pointOf(plan, goal ?? ends.first);
  }
  const arePaired = (cells[starts.first] === START_A) === (cells[ends.first] === END_B);
  const isGiven = Boolean(given.start ?? given.end);
  return isGiven || !start || arePaired ? { start, end } : { start };
}

/** The error for a plan in which `findEnds` did not find both. */
export function unclearEnds(plan: FloorPlan) {
  const [starts, ends] = findMarkers(plan);
  const counts = { starts: starts.count, ends: ends.count, openings: openingsOf(plan).length };
  return formatError('unclear-ends', { ...counts, symbols: listSymbols(symbolsOf(plan)) || '–' });
}
