import type { Seed } from '../common/engine/random.js';
import { unlessAborted } from './aborting.js';
import type { MazeSolver } from './element.js';
import type { Outcome } from './engine/attempt.js';
import { gradingCases, type Case } from './engine/cases.js';
import { parseInlineMaze } from './engine/formats/index.js';
import { gradeCases, type GradedCase } from './engine/grade.js';
import type { Maze } from './engine/maze.js';
import type { Program } from './engine/program.js';
import type { MazeSource } from './maze-source.js';
import { Sandbox } from './sandbox/sandbox.js';
import { readMazeInput } from './settings.js';

export interface GradeOptions {
  /** Varies the built-in cases. Without it they are always the same. */
  seed?: Seed;
  /** Your own cases, as `Maze`s or text, in place of the built-in ones. All of them count. */
  mazes?: readonly (Maze | string)[];
  signal?: AbortSignal;
}

export interface CaseOutcome extends Outcome {
  readonly name: string;
  readonly maze: Maze;
  readonly group: 'core' | 'extra';
}

export interface Report {
  /** The core cases that passed. */
  readonly passed: number;
  /** The core cases. */
  readonly total: number;
  readonly cases: readonly CaseOutcome[];
}

const DEFAULT_SEED = '221b';

function casesFor({ seed, mazes }: GradeOptions): Case[] {
  if (!mazes) return gradingCases(seed ?? DEFAULT_SEED);
  return [mazes].flat().map((given) => {
    const maze = readMazeInput(given);
    return {
      kind: 'case-own',
      group: 'core',
      maze: typeof maze === 'string' ? parseInlineMaze(maze) : maze,
    };
  });
}

/** Grades one solution at a time, and keeps the latest for the table. */
export class Grader {
  graded: readonly GradedCase[] = [];
  /** How much is done, while a solution is being graded. */
  progress?: number;

  readonly #host: MazeSolver;
  readonly #source: MazeSource;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(host: MazeSolver, source: MazeSource) {
    this.#host = host;
    this.#source = source;
  }

  grade(program: Program, options: GradeOptions): Promise<readonly GradedCase[]> {
    const { connection, timeLimit: limit } = this.#host;
    const signal = AbortSignal.any([connection.signal, options.signal ?? connection.signal]);
    const turn = this.#queue.then(async () => {
      signal.throwIfAborted();
      const cases = casesFor(options);
      await unlessAborted(this.#source.settled(), signal);
      this.#source.require();
      const onProgress = (graded: readonly GradedCase[]) =>
        this.#show(graded, graded.length / cases.length);
      const sandbox = new Sandbox(program, { limit, signal });
      let graded: readonly GradedCase[] = [];
      try {
        onProgress(graded);
        graded = await gradeCases(sandbox.run, cases, program.dialects, onProgress);
        return graded;
      } finally {
        sandbox.close();
        this.#show(graded);
      }
    });
    this.#queue = turn.catch(() => undefined);
    return unlessAborted(turn, signal);
  }

  #show(graded: readonly GradedCase[], progress?: number): void {
    this.graded = graded;
    this.progress = progress;
    this.#host.requestUpdate();
  }
}
