import type { Maze } from '../engine/maze.js';
import type { Attempt } from './attempt.js';
import type { Case } from './cases.js';
import { attemptBy, type Trial } from './executor.js';

export interface GradedCase extends Case {
  readonly attempt: Attempt;
}

/** A program that hangs before it has looked at the maze would hang in any dialect. */
function mayPassInAnother({ outcome }: Attempt): boolean {
  return !outcome.passed && (outcome.verdict !== 'timeout' || outcome.probes !== 0);
}

/** Tries each dialect in turn. If none passes, the first is reported. */
export async function runInBestDialect(trial: Trial, maze: Maze): Promise<Attempt> {
  const [likelier, ...others] = trial.program.dialects;
  const first = await attemptBy(trial, maze, likelier);
  for (const dialect of mayPassInAnother(first) ? others : []) {
    const attempt = await attemptBy(trial, maze, dialect);
    if (attempt.outcome.passed) return attempt;
  }
  return first;
}

/** Runs all cases in one dialect: the likelier, unless another earns a better mark. */
export async function gradeCases(
  trial: Trial,
  cases: readonly Case[],
  onProgress?: (graded: readonly GradedCase[], total: number) => void,
): Promise<readonly GradedCase[]> {
  let best: GradedCase[] = [];
  let fewestFailures = Infinity;
  for (const dialect of trial.program.dialects) {
    const graded: GradedCase[] = [];
    let failures = 0;
    for (const each of cases) {
      if (failures >= fewestFailures) break;
      const attempt = await attemptBy(trial, each.maze, dialect);
      if (each.group === 'core' && !attempt.outcome.passed) failures++;
      graded.push({ ...each, attempt });
      onProgress?.(graded, cases.length);
    }
    if (failures < fewestFailures) [best, fewestFailures] = [graded, failures];
    if (!best.some(({ attempt }) => mayPassInAnother(attempt))) break;
  }
  return best;
}
