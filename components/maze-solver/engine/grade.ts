import type { Attempt } from './attempt.js';
import type { Case } from './cases.js';
import type { Dialect } from './dialect.js';
import type { Maze } from './maze.js';

/** Runs one program from fresh state. */
export type Runner = (maze: Maze, dialect: Dialect) => Promise<Attempt>;

export interface GradedCase extends Case {
  readonly attempt: Attempt;
}

export function markOf(cases: readonly GradedCase[]): { passed: number; total: number } {
  const core = cases.filter(({ group }) => group === 'core');
  return {
    passed: core.filter(({ attempt }) => attempt.outcome.passed).length,
    total: core.length,
  };
}

/** A program that hangs before it has looked at the maze would hang in any dialect. */
function mayPassInAnother({ outcome }: Attempt): boolean {
  return !outcome.passed && (outcome.verdict !== 'timeout' || outcome.probes !== 0);
}

/** Tries each dialect in turn. If none passes, the first is reported. */
export async function runInBestDialect(
  run: Runner,
  maze: Maze,
  [likelier, ...others]: readonly Dialect[],
): Promise<Attempt> {
  const first = await run(maze, likelier);
  for (const dialect of mayPassInAnother(first) ? others : []) {
    const attempt = await run(maze, dialect);
    if (attempt.outcome.passed) return attempt;
  }
  return first;
}

/** Runs all cases in one dialect: the likelier, unless another earns a better mark. */
export async function gradeCases(
  run: Runner,
  cases: readonly Case[],
  dialects: readonly Dialect[],
  onProgress: (graded: readonly GradedCase[]) => void,
): Promise<readonly GradedCase[]> {
  let best: GradedCase[] = [];
  let fewestFailures = Infinity;
  for (const dialect of dialects) {
    const graded: GradedCase[] = [];
    let failures = 0;
    for (const each of cases) {
      if (failures >= fewestFailures) break;
      const attempt = await run(each.maze, dialect);
      if (each.group === 'core' && !attempt.outcome.passed) failures++;
      graded.push({ ...each, attempt });
      onProgress(graded);
    }
    if (failures < fewestFailures) [best, fewestFailures] = [graded, failures];
    if (!best.some(({ attempt }) => mayPassInAnother(attempt))) break;
  }
  return best;
}
