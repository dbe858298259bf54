import { excerpt } from '../../common/engine/errors.js';
import type { Phrase } from '../../common/engine/template.js';
import { followRoute, type FollowedRoute, type RouteVerdict } from './check-route.js';
import type { Dialect } from './dialect.js';
import { isDirection, type Direction } from './direction.js';
import type { Maze } from './maze.js';
import type { Point } from './point.js';
import type { Trace } from './trace.js';

export const findingMessages = {
  'valid-shortest': 'Reached the end in {moves} {moves:move|moves}, the fewest possible.',
  valid: 'Reached the end in {moves} moves; the shortest route takes {shortest}.',
  'no-route': 'This maze has no route from start to end.',
  'not-a-route': 'The answer is {value}, not an array of directions.',
  'not-a-direction': 'Move {move} is {value}, which is not a direction.',
  blocked: 'Move {move} ({value}) runs into the wall at ({x}, {y}).',
  'left-maze': 'Move {move} ({value}) leaves the maze at ({x}, {y}).',
  loop: 'Move {move} ({value}) returns to ({x}, {y}), where the route has already been.',
  'end-passed': 'The route crosses the end and stops at ({x}, {y}).',
  'end-missed': 'The route stops at ({x}, {y}) without reaching the end.',
  threw: 'The solution failed: {error}',
  'threw-at': 'The solution failed on line {line}: {error}',
  'no-function': 'The solution has no function named solveMaze.',
  'bad-import':
    'Line {line} imports “{name}”. Only direction.js, point.js and maze.js can be imported.',
  timeout: 'No answer within {limit} ms. Is there an endless loop?',
};

export type Finding = Phrase<keyof typeof findingMessages>;
export type Verdict = RouteVerdict | 'threw' | 'timeout';

export interface Outcome {
  readonly verdict: Verdict;
  readonly passed: boolean;
  readonly by: 'solver' | 'solution' | 'player';
  /** Empty if there is none. It stops before a step that is not a direction. */
  readonly route: readonly Direction[];
  /** The route's arrows, joined. */
  readonly key: string;
  /** The fewest moves, or `null` if the maze has no route. */
  readonly shortest: number | null;
  readonly message: string;
  /** The first faulty step, from 0. */
  readonly step?: number;
  /** For the solver: the cells that its search visited. */
  readonly visited?: number;
  /** For a player: the moves made, detours included. */
  readonly moves?: number;
  /** For a solution: the dialect that it ran in. */
  readonly dialect?: Dialect;
  /** For a solution: its calls of `isBlocked`. */
  readonly probes?: number;
  /** For a solution: what it wrote to the console. */
  readonly logs?: readonly string[];
  /** For a solution: the members that it used and the statement does not list. */
  readonly unlisted?: readonly string[];
  /** For a solution that threw: the line of its source, if known. */
  readonly line?: number;
}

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

interface Try {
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
  { maze, answer, details }: Try,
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

export function judge(attempt: Try): Attempt {
  const { maze, trace, answer, failure, details } = attempt;
  // Our searches say that there is no route with `null`. An empty one is a wall follower's, lost.
  const isLost = details.by === 'solver' && answer !== null;
  const followed = followRoute(maze, answer, () => isLost || details.shortest !== null);
  const verdict = failure ? (failure.code === 'timeout' ? 'timeout' : 'threw') : followed.verdict;
  const route = Object.freeze(directionsIn(answer));
  return {
    maze,
    trace,
    cells: followed.cells,
    ...(failure ? { finding: failure } : explain(attempt, followed)),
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

/** A replay shows the search, then the route, then the fault if there is one. */
export function durationOf({ trace, cells, fault }: Attempt): number {
  return (trace?.order.length ?? 0) + cells.length - (fault ? 0 : 1);
}
