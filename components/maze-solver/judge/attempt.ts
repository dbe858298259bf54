import { excerpt } from '../../common/engine/errors.js';
import { followRoute, type FollowedRoute } from '../engine/check-route.js';
import { isDirection, type Direction } from '../engine/direction.js';
import type { Maze } from '../engine/maze.js';
import type { Point } from '../engine/point.js';
import type { Trace } from '../engine/search/recorder.js';
import type { Finding, Say } from './messages.js';
import type { Outcome } from './outcome.js';

/** One try at a maze: all that is needed to judge it, explain it and replay it. */
export interface Attempt {
  readonly maze: Maze;
  readonly trace?: Trace;
  /** The route's cells, as far as it is sound. */
  readonly cells: Int32Array;
  /** Where it went wrong. */
  readonly fault?: Point;
  readonly finding: Finding;
  readonly outcome: Omit<Outcome, 'message'>;
}

/** An answer, and how it was come by. */
interface Entry {
  maze: Maze;
  trace?: Trace;
  answer?: unknown;
  /** Why there is no answer. */
  failure?: Finding;
  details: Pick<Outcome, 'by' | 'shortest'> & Partial<Outcome>;
}

function directionsIn(answer: unknown): Direction[] {
  const steps: unknown[] = Array.isArray(answer) ? answer : [];
  const stray = steps.findIndex((step) => !isDirection(step));
  return (stray < 0 ? steps : steps.slice(0, stray)) as Direction[];
}

function explain(
  { maze, answer, details }: Entry,
  { verdict, step, cells }: FollowedRoute,
): Pick<Attempt, 'finding' | 'fault'> {
  const last = maze.grid.pointAt(cells[cells.length - 1]);
  if (verdict === 'valid' || verdict === 'no-route') {
    const params = { moves: details.moves ?? cells.length - 1, shortest: details.shortest ?? 0 };
    const best = verdict === 'valid' && params.moves === params.shortest;
    return { finding: { code: best ? 'valid-shortest' : verdict, params } };
  }
  if (step === undefined) {
    const params = {
      x: last.x,
      y: last.y,
      value: verdict === 'not-a-route' ? excerpt(answer) : '',
    };
    return { fault: last, finding: { code: verdict, params } };
  }
  const value = (answer as unknown[])[step];
  const fault = isDirection(value) ? last.move(value) : last;
  const params = { x: fault.x, y: fault.y, move: step + 1, value: excerpt(value) };
  const code = !isDirection(value)
    ? 'not-a-direction'
    : maze.contains(fault)
      ? verdict
      : 'left-maze';
  return { fault, finding: { code, params } };
}

export function judge(entry: Entry): Attempt {
  const { maze, trace, answer, failure, details } = entry;
  // Our searches say that there is no route with `null`. An empty one is a wall follower's, lost.
  const isLost = details.by === 'solver' && answer !== null;
  const followed = followRoute(maze, answer, () => isLost || details.shortest !== null);
  const verdict = failure ? (failure.code === 'timeout' ? 'timeout' : 'threw') : followed.verdict;
  const route = Object.freeze(directionsIn(answer));
  return {
    maze,
    trace,
    cells: followed.cells,
    ...(failure ? { finding: failure } : explain(entry, followed)),
    outcome: {
      verdict,
      passed: verdict === 'valid' || verdict === 'no-route',
      route,
      key: route.join(''),
      ...(followed.step !== undefined && { step: followed.step }),
      ...details,
    },
  };
}

export function outcomeOf({ outcome, finding }: Attempt, say: Say): Outcome {
  return Object.freeze({ ...outcome, message: say(finding) });
}
