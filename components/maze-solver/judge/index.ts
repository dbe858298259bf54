// The package's `maze-solver/judge`: an entry, which nothing in the element imports.
import type { Seed } from '../../common/engine/random.js';
import { readMazeOrText, type Maze } from '../engine/maze.js';
import { parseInlineMaze } from '../formats/index.js';
import { outcomeOf } from './attempt.js';
import { casesFor } from './cases.js';
import type { Executor } from './executor.js';
import { gradeCases, runInBestDialect } from './grading.js';
import { readProgram } from './javascript/program.js';
import { inEnglish } from './messages.js';
import type { Dialect, Outcome } from './outcome.js';
import { reportOf, type Report } from './report.js';

export { isPuzzleError, PuzzleError } from '../../common/engine/errors.js';
export { decodeText } from '../../common/engine/text.js';
export { gradingCases, type Case } from './cases.js';
export type { Execution, Executor, Observations } from './executor.js';
export type { Program } from './javascript/program.js';
export type { Finding } from './messages.js';
export { DIALECTS, type Dialect, type Outcome, type Verdict } from './outcome.js';
export type { CaseOutcome, Report } from './report.js';

export interface RunOptions {
  /** `auto` by default. */
  dialect?: Dialect | 'auto';
}

export interface GradeOptions extends RunOptions {
  /** Varies the built-in cases. Without it they are always the same. */
  seed?: Seed;
  /** Your own cases, as `Maze`s or text, in place of the built-in ones. All of them count. */
  mazes?: readonly (Maze | string)[];
}

function mazeFrom(given: Maze | string): Maze {
  const maze = readMazeOrText(given);
  return typeof maze === 'string' ? parseInlineMaze(maze) : maze;
}

/** Runs the text of a solution.js on one maze, and judges its answer. */
export async function run(
  execute: Executor,
  source: string,
  maze: Maze | string,
  { dialect = 'auto' }: RunOptions = {},
): Promise<Outcome> {
  const trial = { program: readProgram(source, dialect), execute };
  return outcomeOf(await runInBestDialect(trial, mazeFrom(maze)), inEnglish);
}

/** Runs the text of a solution.js on a set of cases. */
export async function grade(
  execute: Executor,
  source: string,
  { dialect = 'auto', seed, mazes }: GradeOptions = {},
): Promise<Report> {
  const trial = { program: readProgram(source, dialect), execute };
  const cases = casesFor({ seed, mazes: mazes?.map(mazeFrom) });
  return reportOf(await gradeCases(trial, cases), inEnglish);
}
