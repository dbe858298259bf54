import { finish, type Task } from '../../common/engine/task.js';
import type { Maze } from '../engine/maze.js';
import { fewestMoves } from '../engine/search/shortest-route.js';
import { judge, type Attempt } from './attempt.js';
import type { Execution, Executor, Observations } from './executor.js';
import { hintFor, notesFor } from './hints.js';
import type { Program } from './javascript/program.js';
import type { Finding } from './messages.js';
import type { Dialect } from './outcome.js';

export interface TrialOptions {
  /** Only a route of the fewest moves passes. */
  readonly shortest?: boolean;
  /** How the judge's own long work is done. Without it, at once. */
  readonly perform?: <Result>(task: Task<Result>) => Result | Promise<Result>;
}

const NOTHING_SEEN: Observations = { logs: [], unlisted: [], probes: 0 };
/** Of the time limit, for each maze after a program has run out of time. */
const RUNAWAY_SHARE = 0.1;
/** A wrong dialect may hang where the right one is only slow, so a second has the whole limit too. */
const MOST_DIALECTS_WAITED_FOR = 2;

/** One program being tried, on any number of mazes. */
export class Trial {
  timeouts = 0;

  readonly #runaways = new Set<Dialect>();
  readonly #execute: Executor;
  readonly #options: TrialOptions;

  constructor(
    readonly program: Program,
    execute: Executor,
    options: TrialOptions = {},
  ) {
    this.#execute = execute;
    this.#options = options;
  }

  /** Runs it on one maze in one dialect, and judges its answer. */
  async attempt(maze: Maze, dialect: Dialect): Promise<Attempt> {
    const { program } = this;
    const { perform = finish, shortest: onlyShortest } = this.#options;
    const execution = await this.#run(maze, dialect);
    const { answer, failure, observations = NOTHING_SEEN } = execution;
    const { logs, unlisted, probes, trace } = observations;
    const shortest = await perform(fewestMoves(maze));
    const line = failure?.params?.line;
    const details = {
      by: 'solution' as const,
      dialect,
      shortest,
      logs,
      unlisted,
      probes,
      ...(line && { line: Number(line) }),
    };
    const attempt = judge({ maze, answer, failure, trace, onlyShortest, details });
    return attempt.outcome.passed
      ? { ...attempt, notes: notesFor(observations) }
      : { ...attempt, hint: hintFor(attempt, execution.observations, program) };
  }

  /** Tries each dialect in turn. If none passes, the first is reported. */
  async attemptInBestDialect(maze: Maze): Promise<Attempt> {
    const [likelier, ...others] = this.program.dialects;
    const first = await this.attempt(maze, likelier);
    for (const dialect of mayPassInAnother(first) ? others : []) {
      const attempt = await this.attempt(maze, dialect);
      if (attempt.outcome.passed) return attempt;
    }
    return first;
  }

  async #run(maze: Maze, dialect: Dialect): Promise<Execution> {
    const { program } = this;
    const runaways = this.#runaways;
    if (program.refusal) return { failure: program.refusal };
    const isRunaway = runaways.has(dialect) || runaways.size >= MOST_DIALECTS_WAITED_FOR;
    const execution = await this.#execute(program, maze, dialect, isRunaway ? RUNAWAY_SHARE : 1);
    if (execution.failure?.code !== 'timeout') return execution;
    this.timeouts++;
    runaways.add(dialect);
    const again: Finding = { code: 'timeout-again', params: execution.failure.params };
    return isRunaway ? { ...execution, failure: again } : execution;
  }
}

/** A program that hangs before it has looked at the maze would hang in any dialect. */
export function mayPassInAnother({ outcome }: Attempt): boolean {
  return !outcome.passed && (outcome.verdict !== 'timeout' || outcome.probes !== 0);
}
