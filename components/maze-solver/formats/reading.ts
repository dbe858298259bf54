import { isBlank } from '../../common/engine/settings.js';
import { readOptionalPoint } from '../engine/point-setting.js';
import type { Coordinates } from '../engine/point.js';
import { areBoth, findEnds, unclearEnds } from './ends.js';
import type { Ends, FloorPlan } from './floor-plan.js';
import { mazeFound, type Found } from './found.js';
import { formatError } from './messages.js';
import { Question } from './question.js';
import { withZeroWalls } from './zero-walls.js';

export type { Found };

/** What a reader gives: a maze, or a question that stands between the file and its maze. */
export type Reading = Found | Question;

export interface MazeOptions {
  /** A point or `"x,y"`, with y upward. It overrides the file's marker. */
  readonly start?: Coordinates | string | null;
  readonly end?: Coordinates | string | null;
  /** The symbols that are walls. All others but the markers are then open. */
  readonly wall?: string | null;
  /** For pictures: the pixels that a cell takes, or `auto` to count `start` and `end` in cells. */
  readonly cellSize?: number | string | null;
}

export function givenEnds(options?: MazeOptions): Partial<Ends> {
  return {
    start: readOptionalPoint('start', options?.start),
    end: readOptionalPoint('end', options?.end),
  };
}

export function readingOf(plan: FloorPlan, options?: MazeOptions): Reading {
  if (plan.refusal) return new Question(plan, plan.refusal);
  const ends = findEnds(plan, givenEnds(options));
  const zeroWalled = isBlank(options?.wall) && withZeroWalls(plan, ends);
  if (zeroWalled) return new Question(zeroWalled, formatError('zero-is-wall'));
  return areBoth(ends) ? mazeFound(plan, ends) : new Question(plan, unclearEnds(plan));
}

/** For where there is nobody to ask. */
export function foundIn(reading: Reading): Found {
  if (reading instanceof Question) throw reading.refusal;
  return reading;
}
