import { readLines } from '../../brick-ball/engine/printed.js';
import { gameBehind } from '../../brick-ball/engine/referee.js';
import type { BrickExhibit } from '../../exercises/brick/evidence.js';
import { checkPlan } from '../../exercises/brick/judge.js';
import type { CheckResult } from '../../exercises/check-result.js';

/** The real checks, on what one game printed. */
export async function checkPastedGame(output: string): Promise<CheckResult<BrickExhibit>[]> {
  const { length, rounds } = gameBehind(readLines(output), 'last', {});
  const plan = { games: [{ length, rounds }], furtherGame: () => undefined };
  const results = await checkPlan(plan, () => Promise.resolve({ ending: 'exited', output }));
  // The rounds were counted from the game itself, so it cannot show that they were as many as asked.
  return results.map((result) =>
    result.name.code === 'check-finished' && result.passed
      ? { ...result, passed: false, verdict: 'not-seen' }
      : result,
  );
}
