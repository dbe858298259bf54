import type { Translate } from '../common/language.js';
import type { Attempt, Outcome } from './engine/attempt.js';
import { markOf, type GradedCase } from './engine/grade.js';
import type { Report } from './grader.js';
import type { MazeStrings } from './strings.js';

export type T = Translate<MazeStrings>;

export function outcomeOf({ outcome, finding }: Attempt, t: T): Outcome {
  return Object.freeze({ ...outcome, message: t.phrase(finding) });
}

export function nameOf({ kind, maze }: GradedCase, index: number, t: T): string {
  const name = t(kind, { number: index + 1 });
  return t('case-name', { name, width: maze.width, height: maze.height });
}

export function reportOf(graded: readonly GradedCase[], t: T): Report {
  const cases = graded.map((each, index) => {
    const { maze, group, attempt } = each;
    return Object.freeze({ ...outcomeOf(attempt, t), name: nameOf(each, index, t), maze, group });
  });
  return Object.freeze({ ...markOf(graded), cases: Object.freeze(cases) });
}
