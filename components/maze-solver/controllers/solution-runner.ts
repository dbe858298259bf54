// The feature that runs and grades a student's code: the judge, over the browser's sandbox.
import type { Connection, Host } from '../../common/connection.js';
import type { PuzzleError } from '../../common/engine/errors.js';
import type { Seed } from '../../common/engine/random.js';
import type { Features } from '../../common/features.js';
import { runInSlices } from '../../common/time-slicing.js';
import type { Maze } from '../engine/maze.js';
import type { Attempt } from '../judge/attempt.js';
import { casesFor, type CaseChoice } from '../judge/cases.js';
import { gradeCases, type GradedCase } from '../judge/grading.js';
import type { Dialect } from '../judge/outcome.js';
import { caseOutcomeOf, markOf, reportOf, type Grading } from '../judge/report.js';
import { judging } from '../judge/routes.js';
import { findSmallestFailure } from '../judge/smallest-failure.js';
import type { Trial } from '../judge/trial.js';
import { renderFeedback, type FeedbackActions } from '../panels/feedback.js';
import { withSandboxedTrial } from '../sandbox/sandboxed-trial.js';
import type { MazeTranslate } from '../translations/en.js';
import { AssignmentReader } from './assignment-reader.js';
import type { Readers } from './maze-maker.js';

export interface GradeOptions {
  /** Varies the built-in cases. Without it they are always the same. */
  seed?: Seed;
  /** Your own cases, as `Maze`s or text, in place of the built-in ones. All of them count. */
  mazes?: readonly (Maze | string)[];
  /** In place of the element's: an object, JSON text or an address. */
  assignment?: object | string;
  /** Only a route of the fewest moves passes. */
  shortest?: boolean;
  signal?: AbortSignal;
}

/** A student's code, with the element's settings as they were when it was handed in. */
export interface Submission {
  readonly source: string;
  readonly dialect: Dialect | 'auto';
  readonly timeLimit: number;
  readonly assignment: unknown;
  readonly signal: AbortSignal;
}

/** What a solution is held to: the element's settings, overruled by the assignment and the options. */
export interface Terms extends CaseChoice {
  readonly dialect: Dialect | 'auto';
  readonly timeLimit: number;
  readonly shortest?: boolean;
  readonly points?: number;
}

export interface RunnerContext {
  host: Host;
  connection: Connection;
  features: Features<{ readers: Readers }>;
}

/** Runs solutions in the sandbox, has gradings take turns, and keeps the latest for the table. */
export class SolutionRunner {
  /** How much is done of a grading, or of a search for a small failure. */
  progress?: number;

  readonly #host: Host;
  readonly #assignments: AssignmentReader;
  #grading?: Grading & { readonly finished: boolean };
  /** The grading for which no small failure was found. */
  #searched?: Grading;
  #queue: Promise<unknown> = Promise.resolve();

  constructor({ host, connection, features }: RunnerContext) {
    this.#host = host;
    this.#assignments = new AssignmentReader(connection, features);
  }

  get error(): PuzzleError | undefined {
    return this.#assignments.error;
  }

  async termsOf(submission: Submission, options: GradeOptions = {}): Promise<Terms> {
    const reader = this.#assignments;
    const assignment = await (options.assignment
      ? reader.read(options.assignment)
      : reader.readOwn(submission.assignment));
    const mazes = options.mazes && [options.mazes].flat().map(await reader.mazeReader());
    return {
      ...assignment,
      ...(mazes && { mazes, builtIn: false }),
      seed: options.seed,
      dialect: assignment?.dialect ?? submission.dialect,
      timeLimit: assignment?.timeLimit ?? submission.timeLimit,
      shortest: options.shortest ?? assignment?.shortest,
    };
  }

  async run(submission: Submission, maze: Maze): Promise<Attempt> {
    const terms = await this.termsOf(submission);
    return withSandboxedTrial(submission.source, terms, submission.signal, (trial) =>
      trial.attemptInBestDialect(maze),
    );
  }

  async judgeRoute(submission: Submission, maze: Maze, route: unknown): Promise<Attempt> {
    const { shortest } = await this.termsOf(submission);
    return runInSlices(judging(maze, route, shortest), submission.signal);
  }

  /** Resolves with the function that puts the report into a language. */
  grade(submission: Submission, options: GradeOptions) {
    return this.#inTurn(submission, async () => {
      const terms = await this.termsOf(submission, options);
      const heading = { source: submission.source, points: terms.points };
      const show = (graded: readonly GradedCase[], total: number) => {
        this.#grading = { ...heading, graded, finished: false };
        this.#advance(graded.length / total);
      };
      this.#grading = undefined;
      try {
        const graded = await withSandboxedTrial(
          submission.source,
          terms,
          submission.signal,
          (trial) => gradeCases(trial, casesFor(terms), show),
        );
        const grading = (this.#grading = { ...heading, graded, finished: true });
        return (t: MazeTranslate) => reportOf(grading, t.phrase);
      } catch (error) {
        this.#grading = undefined;
        throw error;
      }
    });
  }

  /** Resolves with the attempt and the function that words its case, or with nothing. */
  findSmallFailure(submission: Submission) {
    return this.#inTurn(submission, async () => {
      const terms = await this.termsOf(submission);
      const graded = this.#grading?.source === submission.source ? this.#grading.graded : undefined;
      const cases = (graded ?? casesFor(terms)).filter(({ group }) => group === 'core');
      const search = (trial: Trial) =>
        findSmallestFailure(trial, cases, (share) => this.#advance(share));
      const likeliest = graded?.at(0)?.attempt.outcome.dialect;
      const { source, signal } = submission;
      const found = await withSandboxedTrial(source, { ...terms, likeliest }, signal, search);
      if (!found && graded) this.#searched = this.#grading;
      if (!found) return undefined;
      const index = Math.max(
        0,
        cases.findIndex(({ maze }) => maze === found.maze),
      );
      return { ...found, worded: (t: MazeTranslate) => caseOutcomeOf(found, index, t.phrase) };
    });
  }

  /** What a screen reader hears. */
  describe(t: MazeTranslate): string {
    return this.#grading?.finished ? t('mark', markOf(this.#grading)) : '';
  }

  render(actions: FeedbackActions, t: MazeTranslate) {
    const grading = this.#grading;
    const foundNothing = grading !== undefined && this.#searched === grading;
    return renderFeedback(
      { ...actions, grading, foundNothing, isBusy: this.progress !== undefined },
      t,
    );
  }

  #advance(progress: number | undefined): void {
    this.progress = progress;
    this.#host.requestUpdate();
  }

  #inTurn<Result>({ signal }: Submission, action: () => Promise<Result>): Promise<Result> {
    const turn = this.#queue.then(() => {
      signal.throwIfAborted();
      this.#advance(0);
      return action().finally(() => this.#advance(undefined));
    });
    this.#queue = turn.catch(() => undefined);
    return turn;
  }
}
