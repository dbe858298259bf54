import { finish, type Task } from '../../common/engine/task.js';
import type { Maze } from '../engine/maze.js';
import type { Trace } from '../engine/search/recorder.js';
import { fewestMoves } from '../engine/search/shortest-route.js';
import { judge, type Attempt } from './attempt.js';
import type { Program } from './javascript/program.js';
import type { Finding } from './messages.js';
import type { Dialect } from './outcome.js';

/** What a program was seen to do. */
export interface Observations {
  readonly logs: readonly string[];
  /** The members that it used and the statement does not list. */
  readonly unlisted: readonly string[];
  /** Its calls of `isBlocked`. */
  readonly probes: number;
  /** The cells that those calls asked about. */
  readonly trace?: Trace;
}

/** A program's answer, or why there is none. */
export interface Execution {
  readonly answer?: unknown;
  readonly failure?: Finding;
  readonly observations?: Observations;
}

/** Runs a program once, from fresh state and within its own limits. It judges nothing. */
export type Executor = (program: Program, maze: Maze, dialect: Dialect) => Promise<Execution>;

/** A program, and the means to try it. */
export interface Trial {
  readonly program: Program;
  readonly execute: Executor;
  /** How the judge's own long work is done. Without it, at once. */
  readonly perform?: <Result>(task: Task<Result>) => Result | Promise<Result>;
}

const NOTHING_SEEN: Observations = { logs: [], unlisted: [], probes: 0 };

/** Runs a program on one maze in one dialect, and judges its answer. */
export async function attemptBy(trial: Trial, maze: Maze, dialect: Dialect): Promise<Attempt> {
  const { program, execute, perform = finish } = trial;
  const execution: Execution = program.refusal
    ? { failure: program.refusal }
    : await execute(program, maze, dialect);
  const { answer, failure, observations = NOTHING_SEEN } = execution;
  const { logs, unlisted, probes, trace } = observations;
  const shortest = await perform(fewestMoves(maze));
  const line = failure?.params?.line;
  const details = {
    dialect,
    shortest,
    logs,
    unlisted,
    probes,
    ...(line && { line: Number(line) }),
  };
  return judge({ maze, answer, failure, trace, details: { by: 'solution', ...details } });
}
