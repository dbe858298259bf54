// The maze's judge, as the sheet wants it. The page and the command differ only in their executor.
import { fill } from '../common/engine/template.js';
import { formatMaze } from '../maze-solver/formats/stored.js';
import { requireMazeAssignment, type Assignment } from '../maze-solver/judge/assignment.js';
import { casesFor, type Case } from '../maze-solver/judge/cases.js';
import type { Executor } from '../maze-solver/judge/executor.js';
import { gradeCases, type GradedCase } from '../maze-solver/judge/grading.js';
import { readProgram } from '../maze-solver/judge/javascript/program.js';
import { judgeMessages, type Say } from '../maze-solver/judge/messages.js';
import { caseOutcomeOf } from '../maze-solver/judge/report.js';
import { Trial } from '../maze-solver/judge/trial.js';
import { fa as mazeInPersian } from '../maze-solver/translations/fa.js';
import type { Check } from './report/marks.js';
import { en } from './translations/en.js';
import { fa } from './translations/fa.js';

/** What an executor with no clock ran out of. It is the `spent` of a timeout's `params`. */
export type Spent = 'out-of-steps' | 'out-of-memory';

export interface MazeTerms {
  readonly assignment: Assignment;
  readonly seed: string;
  readonly extras: boolean;
}

function sayIn(language: string, texts: Record<keyof typeof judgeMessages | Spent, string>): Say {
  return ({ code, params }) =>
    fill(texts[(params?.spent as Spent | undefined) ?? code], params, language);
}

const inEnglish = sayIn('en', { ...en, ...judgeMessages });
const inPersian = sayIn('fa', { ...fa, ...mazeInPersian });

function wordsOf(graded: GradedCase, index: number, say: Say) {
  const { name, message, hint } = caseOutcomeOf(graded, index, say);
  return { name, message: hint ? `${message}\n${hint}` : message };
}

/** The cases of one marking, made once for the whole class. */
export class MazeCases {
  readonly all: readonly Case[];
  readonly assignment: Assignment;
  readonly #texts: readonly string[];

  constructor({ assignment, seed, extras }: MazeTerms) {
    this.assignment = requireMazeAssignment(assignment);
    this.all = casesFor({ ...assignment, seed, extras });
    this.#texts = this.all.map(({ maze }) => formatMaze(maze));
  }

  /** Grades the text of a solution.js. */
  async check(execute: Executor, source: string): Promise<Check[]> {
    const { dialect = 'auto', shortest } = this.assignment;
    const trial = new Trial(readProgram(source, dialect), execute, { shortest });
    return (await gradeCases(trial, this.all)).map((graded, index) => this.checkOf(graded, index));
  }

  checkOf(graded: GradedCase, index: number): Check {
    const { passed, verdict, key } = graded.attempt.outcome;
    return {
      ...wordsOf(graded, index, inEnglish),
      passed,
      verdict,
      counts: graded.group === 'core',
      persian: wordsOf(graded, index, inPersian),
      ...(!passed && { replay: { maze: this.#texts[index], route: key } }),
    };
  }
}
