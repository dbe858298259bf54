import { readLines } from '../../../components/brick-ball/engine/printed.js';
import { Random } from '../../../components/common/engine/random.js';
import type { Command } from '../../command/parse-command.js';
import { withProgram, type Run } from '../../command/program.js';
import type { Check, ExerciseJudge } from '../exercise-judge.js';
import { CHECK_IDS, CHECKS, type CheckId } from './checks.js';
import { Evidence } from './evidence.js';
import { furtherGame, MOST_FURTHER_GAMES, plannedGames, type Setup } from './plan.js';

export const BRICK_CHECKS = CHECK_IDS.map((check) => CHECKS[check].name);

export interface BrickJudgeOptions {
  readonly command: Command;
  readonly seed: string;
  /** For each game, in milliseconds. */
  readonly timeLimit?: number;
}

/** After this many games that had to be stopped, no more are played. */
const MOST_RUNAWAYS = 2;

/** A check that has been hidden by a fault, and that another game could yet reach. */
function hiddenCheck(evidence: Evidence): CheckId | undefined {
  if (!evidence.wasCutShort || evidence.hasFailed('movement')) return undefined;
  return evidence.open.find((check) => check !== 'slow' || !evidence.hasFailed('fast'));
}

function* gamesToPlay(seed: string, evidence: () => Evidence): Generator<Setup> {
  const random = new Random(seed);
  yield* plannedGames(random);
  for (let count = 0; count < MOST_FURTHER_GAMES; count++) {
    const check = hiddenCheck(evidence());
    if (!check) return;
    yield furtherGame(check, random);
  }
}

/** Plays a program's games through `play`, which gives it a standard input. */
export async function checkGames(
  seed: string,
  play: (input: string) => Promise<Run>,
): Promise<Check[]> {
  const last = new Evidence('last');
  const always = new Evidence('always');
  // One reading must hold for all of the games.
  const likelier = () => (always.moves > last.moves ? always : last);

  let runaways = 0;
  for (const setup of gamesToPlay(seed, likelier)) {
    const run = await play(`${setup.length}\n${setup.rounds}\n`);
    const ranAway = run.ending === 'timeout' || run.ending === 'too-much-output';
    // A program that was stopped may have been in the middle of a line.
    const lines = readLines(
      ranAway ? run.output.slice(0, run.output.lastIndexOf('\n') + 1) : run.output,
    );
    last.add(setup, run, lines);
    always.add(setup, run, lines);
    if (ranAway && ++runaways === MOST_RUNAWAYS) break;
  }
  return CHECK_IDS.map((check) => likelier().toCheck(check));
}

export function brickJudge({
  command,
  seed,
  timeLimit = 10_000,
}: BrickJudgeOptions): ExerciseJudge {
  return {
    mark: (handIn, signal) =>
      withProgram(command, handIn, (program) =>
        checkGames(seed, (input) => program({ input, timeLimit, signal })),
      ),
    close: () => Promise.resolve(),
  };
}
