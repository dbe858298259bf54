import type { Maze } from '../engine/maze.js';
import { outcomeOf } from './attempt.js';
import type { GradedCase } from './grading.js';
import type { Say } from './messages.js';
import type { Outcome } from './outcome.js';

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
  /** `passed` and `total`, scaled to the assignment's points. */
  readonly score: number;
  readonly max: number;
  /** The code that was graded. */
  readonly source: string;
  readonly cases: readonly CaseOutcome[];
}

/** A grading, not yet put into a language. */
export interface Grading {
  readonly source: string;
  readonly points?: number;
  readonly graded: readonly GradedCase[];
}

export function caseOutcomeOf(
  { kind, maze, group, attempt }: GradedCase,
  index: number,
  say: Say,
): CaseOutcome {
  const { width, height } = maze;
  const title = say({ code: kind, params: { number: index + 1 } });
  const name = say({ code: 'case-name', params: { name: title, width, height } });
  return Object.freeze({ ...outcomeOf(attempt, say), name, maze, group });
}

export function markOf({
  graded,
  points,
}: Grading): Pick<Report, 'passed' | 'total' | 'score' | 'max'> {
  const core = graded.filter(({ group }) => group === 'core');
  const passed = core.filter(({ attempt }) => attempt.outcome.passed).length;
  const total = core.length;
  const score = points && total ? Math.round((100 * points * passed) / total) / 100 : passed;
  return { passed, total, score, max: points ?? total };
}

export function reportOf(grading: Grading, say: Say): Report {
  const cases = grading.graded.map((each, index) => caseOutcomeOf(each, index, say));
  return Object.freeze({ ...markOf(grading), source: grading.source, cases: Object.freeze(cases) });
}
