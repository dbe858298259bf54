// The maze's judge for a page of your own, over a JavaScript executor that you bring.
import { maze } from '../exercises/maze/index.js';
import { MazeJudge } from '../exercises/maze/judge.js';
import { requireMazeAssignment, type Assignment } from '../maze-solver/judge/assignment.js';
import type { Case } from '../maze-solver/judge/cases.js';
import type { GradedCase } from '../maze-solver/judge/grading.js';
import { javascriptSolution, type Executor } from '../maze-solver/judge/javascript/solution.js';
import type { Program } from '../runners/program.js';
import type { Check } from './report/marks.js';
import { checkOf } from './report/rows.js';

export interface MazeTerms {
  readonly assignment: Assignment;
  readonly seed: string;
  readonly extras: boolean;
}

/** The cases of one marking, made once for the whole class. */
export class MazeCases {
  readonly all: readonly Case[];
  readonly assignment: Assignment;
  readonly #judge: MazeJudge;

  constructor(terms: MazeTerms) {
    this.assignment = requireMazeAssignment(terms.assignment);
    this.#judge = new MazeJudge(terms);
    this.all = this.#judge.cases;
  }

  /** Grades the text of a solution.js. */
  check(execute: Executor, source: string): Promise<Check[]> {
    return this.checkProgram({
      solution: (dialect) => javascriptSolution(source, dialect, execute),
    });
  }

  async checkProgram(program: Program): Promise<Check[]> {
    return (await this.#judge.check(program)).map((result) => checkOf(result, maze));
  }

  checkOf(graded: GradedCase, index: number): Check {
    return checkOf(this.#judge.resultOf(graded, index), maze);
  }
}
