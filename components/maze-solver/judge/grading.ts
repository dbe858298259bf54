import type { Attempt } from './attempt.js';
import type { Case } from './cases.js';
import type { Dialect } from './outcome.js';
import { mayPassInAnother, type Trial } from './trial.js';

export interface GradedCase extends Case {
  readonly attempt: Attempt;
}

interface Contender {
  readonly dialect: Dialect;
  readonly graded: GradedCase[];
  failures: number;
}

/** After this many timeouts only one dialect that has timed out goes on, which bounds a runaway's cost. */
const MOST_TIMEOUTS_IN_CONTEST = 4;

/** Of equals, the likelier. */
function leaderOf(contenders: readonly Contender[]): Contender {
  return contenders.reduce((leader, each) => (each.failures < leader.failures ? each : leader));
}

/** Of those that have timed out, keeps the one with the most passes, and of equals the likelier. */
function withOneRunaway(contenders: readonly Contender[]): Contender[] {
  const passesOf = ({ graded, failures }: Contender) => graded.length - failures;
  const runaways = contenders.filter(({ graded }) =>
    graded.some(({ attempt }) => attempt.outcome.verdict === 'timeout'),
  );
  const dropped = runaways.toSorted((a, b) => passesOf(b) - passesOf(a)).slice(1);
  return contenders.filter((each) => !dropped.includes(each));
}

/**
 * Runs all cases in one dialect: the one that earns most, and of equals the likelier. The dialect
 * with the fewest failures always goes next, so the first to finish is that one, and a right
 * solution is run in no other. The core cases must come first.
 */
export async function gradeCases(
  trial: Trial,
  cases: readonly Case[],
  onProgress?: (graded: readonly GradedCase[], total: number) => void,
): Promise<readonly GradedCase[]> {
  let contenders = trial.solution.dialects.map((dialect): Contender => ({
    dialect,
    graded: [],
    failures: 0,
  }));
  let furthest = 0;
  for (;;) {
    if (trial.timeouts >= MOST_TIMEOUTS_IN_CONTEST) contenders = withOneRunaway(contenders);
    const leader = leaderOf(contenders);
    const { dialect, graded } = leader;
    const next = cases.at(graded.length);
    if (!next) return graded;

    const attempt = await trial.attempt(next.maze, dialect);
    graded.push({ ...next, attempt });
    if (next.group === 'core' && !attempt.outcome.passed) {
      leader.failures++;
      if (dialect === trial.solution.dialects[0] && !mayPassInAnother(attempt))
        contenders = [leader];
    }
    if (graded.length >= furthest) onProgress?.(graded, cases.length);
    furthest = Math.max(furthest, graded.length);
  }
}
