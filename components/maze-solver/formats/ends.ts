import { Point } from '../engine/point.js';
import { openingsOf } from './border.js';
import type { Draft } from './draft.js';
import { END, END_B, OPEN, START, START_A, START_AND_END, WALL } from './legend.js';
import { formatError } from './messages.js';
import { nearest } from './nearest.js';

export interface Ends {
  readonly start: Point;
  readonly end: Point;
  /** They are the two openings in the border. */
  readonly areOpenings?: boolean;
}

/** The index of a point in a draft's cells, or -1 if it is outside. */
export function cellOf({ width, height }: Draft, point: Point): number {
  return point.inBounds(width, height) ? (height - 1 - point.y) * width + point.x : -1;
}

function pointOf({ width, height }: Draft, cell: number): Point {
  return new Point(cell % width, height - 1 - Math.floor(cell / width));
}

interface Markers {
  count: number;
  first: number;
}

const isEnd = (kind: number) => kind === END || kind === END_B || kind === START_AND_END;
const isStart = (kind: number) => kind === START || kind === START_A || kind === START_AND_END;

function findMarkers({ cells }: Draft): [starts: Markers, ends: Markers] {
  const starts = { count: 0, first: -1 };
  const ends = { count: 0, first: -1 };
  for (let cell = 0; cell < cells.length; cell++) {
    const kind = cells[cell];
    if (kind === OPEN || kind >= WALL) continue;
    if (isStart(kind) && !starts.count++) starts.first = cell;
    if (isEnd(kind) && !ends.count++) ends.first = cell;
  }
  return [starts, ends];
}

/** Takes the points given, else the markers, else the two openings. */
export function chooseEnds(draft: Draft, given: Partial<Ends>): Ends {
  const { cells } = draft;
  const [starts, ends] = findMarkers(draft);
  const only = ({ count, first }: Markers) => (count === 1 ? pointOf(draft, first) : undefined);
  const start = given.start ?? only(starts);
  let end = given.end ?? only(ends);
  if (start && !end && ends.count && draft.hasGoals) {
    const goal = nearest(draft, cellOf(draft, start), (cell) => isEnd(cells[cell]));
    end = pointOf(draft, goal ?? ends.first);
  }
  const isGiven = !!(given.start ?? given.end);
  const arePaired = (cells[starts.first] === START_A) === (cells[ends.first] === END_B);
  if (start && end && (isGiven || arePaired)) return { start, end };

  const openings = openingsOf(draft);
  const isUnmarked = !isGiven && !starts.count && !ends.count && !draft.hasUnreadEnds;
  if (isUnmarked && openings.length === 2) {
    const [first, second] = openings.map((cell) => pointOf(draft, cell));
    return { start: first, end: second, areOpenings: true };
  }
  const counts = { starts: starts.count, ends: ends.count, openings: openings.length };
  throw formatError('unclear-ends', counts);
}
