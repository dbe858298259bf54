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
  readonly cases: readonly CaseOutcome[];
}

function nameOf({ kind, maze: { width, height } }: GradedCase, index: number, say: Say): string {
  const name = say({ code: kind, params: { number: index + 1 } });
  return say({ code: 'case-name', params: { name, width, height } });
}

export function markOf(graded: readonly GradedCase[]): { passed: number; total: number } {
  const core = graded.filter(({ group }) => group === 'core');
  return {
    passed: core.filter(({ attempt }) => attempt.outcome.passed).length,
    total: core.length,
  };
}

export function reportOf(graded: readonly GradedCase[], say: Say): Report {
  const cases = graded.map((each, index) => {
    const { maze, group, attempt } = each;
    return Object.freeze({
      ...outcomeOf(attempt, say),
      name: nameOf(each, index, say),
      maze,
      group,
    });
  });
  return Object.freeze({ ...markOf(graded), cases: Object.freeze(cases) });
}
