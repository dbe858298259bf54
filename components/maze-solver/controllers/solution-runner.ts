import { unlessAborted } from '../../common/aborting.js';
import type { Connection, Host } from '../../common/connection.js';
import type { PuzzleError } from '../../common/engine/errors.js';
import type { Seed } from '../../common/engine/random.js';
import type { Features } from '../../common/features.js';
import { readMazeOrText, type Maze } from '../engine/maze.js';
import type { Attempt } from '../judge/attempt.js';
import type { GradedCase } from '../judge/grading.js';
import type { Dialect } from '../judge/outcome.js';
import type { MazeTranslate } from '../translations/en.js';
import { showingOf, type Attempts } from './attempts.js';
import type { Readers } from './maze-maker.js';
import type * as solutions from './solutions.js';

export type Solutions = typeof solutions;

export interface GradeOptions {
  /** Varies the built-in cases. Without it they are always the same. */
  seed?: Seed;
  /** Your own cases, as `Maze`s or text, in place of the built-in ones. All of them count. */
  mazes?: readonly (Maze | string)[];
  signal?: AbortSignal;
}

interface Context {
  host: Host;
  connection: Connection;
  inputs: { readonly dialect: Dialect | 'auto'; readonly timeLimit: number };
  features: Features<{ readers: Readers; solutions: Solutions }>;
  attempts: Attempts;
}

/** Runs a student's code on the board's maze, has gradings take turns, and keeps the latest. */
export class SolutionRunner {
  /** Why solutions could not run at all, the last time. */
  error?: PuzzleError;
  /** How much is done, while a solution is being graded. */
  progress?: number;

  readonly #context: Context;
  #graded: readonly GradedCase[] = [];
  #queue: Promise<unknown> = Promise.resolve();

  constructor(context: Context) {
    this.#context = context;
  }

  get mark() {
    const isDone = this.#graded.length && this.progress === undefined;
    return isDone ? this.#context.features.get('solutions')?.markOf(this.#graded) : undefined;
  }

  run(source: string) {
    const { attempts, features } = this.#context;
    const solution = this.#solutionOf(source);
    const running = attempts.start(async (maze, { signal }) => {
      const { inSandbox, runInBestDialect } = await features.load('solutions');
      return showingOf(await inSandbox(solution, signal, (trial) => runInBestDialect(trial, maze)));
    }, 'asked');
    return this.#watch(running);
  }

  /** Resolves with the function that puts the report into a language. */
  grade(source: string, options: GradeOptions) {
    const { connection } = this.#context;
    const solution = this.#solutionOf(source);
    const signal = AbortSignal.any([connection.signal, options.signal ?? connection.signal]);
    const turn = this.#queue.then(() => this.#grade(solution, options, signal));
    this.#queue = turn.catch(() => undefined);
    return this.#watch(unlessAborted(turn, signal));
  }

  renderReport(inspect: (attempt: Attempt) => void, t: MazeTranslate) {
    const { attempts, features } = this.#context;
    const finished = this.progress === undefined;
    const view = { graded: this.#graded, finished, shown: attempts.shown?.attempt, inspect };
    return this.#graded.length ? features.get('solutions')?.renderReport(view, t) : undefined;
  }

  #solutionOf(source: string): solutions.Solution {
    const { dialect, timeLimit } = this.#context.inputs;
    return { source, dialect, limit: timeLimit };
  }

  async #grade(solution: solutions.Solution, { seed, mazes }: GradeOptions, signal: AbortSignal) {
    signal.throwIfAborted();
    let graded: readonly GradedCase[] = [];
    try {
      this.#show(graded, 0);
      const { casesFor, gradeCases, inSandbox, reportOf } =
        await this.#context.features.load('solutions');
      const own = mazes && (await Promise.all([mazes].flat().map((each) => this.#read(each))));
      graded = await inSandbox(solution, signal, (trial) =>
        gradeCases(trial, casesFor({ seed, mazes: own }), (sofar, total) =>
          this.#show(sofar, sofar.length / total),
        ),
      );
      return (t: MazeTranslate) => reportOf(graded, t.phrase);
    } finally {
      this.#show(graded);
    }
  }

  async #read(given: unknown): Promise<Maze> {
    const maze = readMazeOrText(given);
    if (typeof maze !== 'string') return maze;
    return (await this.#context.features.load('readers')).parseInlineMaze(maze);
  }

  #show(graded: readonly GradedCase[], progress?: number): void {
    this.#graded = graded;
    this.progress = progress;
    this.#context.host.requestUpdate();
  }

  async #watch<Result>(work: Promise<Result>): Promise<Result> {
    this.error = undefined;
    try {
      return await work;
    } catch (error) {
      const failure = error as PuzzleError;
      if (['sandbox-unavailable', 'feature-unavailable'].includes(failure.code))
        this.error = failure;
      this.#context.host.requestUpdate();
      throw error;
    }
  }
}
