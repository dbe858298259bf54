// The games that SelfCheck.java plays on a student's machine, and the file that it writes them to.
import { Random } from '../../common/engine/random.js';
import type { CheckId } from '../../exercises/brick/checks.js';
import { checkPlan } from '../../exercises/brick/judge.js';
import {
  furtherGame,
  MOST_FURTHER_GAMES,
  plannedGames,
  type Setup,
} from '../../exercises/brick/plan.js';
import type { ProcessResult } from '../../runners/executors.js';
import { withException } from '../../runners/java/errors.js';
import { problemOf } from '../../runners/process-run.js';
import type { Printout } from '../../runners/program.js';
import { PRACTICE_SEED } from '../practice-seed.js';

const VERSION = 1;
const ENDINGS = ['exited', 'crashed', 'timeout', 'too-much-output', 'enough'];

/**
 * The runner cannot tell which checks a fault has hidden, so it plays further games of each kind
 * beforehand. An ending is reached in one game of two or better, so it needs fewer.
 */
const SPARE_GAMES = { finished: 10, blocked: 12, movement: MOST_FURTHER_GAMES };

type Purpose = 'planned' | keyof typeof SPARE_GAMES;

interface Game extends Setup {
  readonly purpose: Purpose;
}

type PlayedGame = Game & Omit<ProcessResult, 'time'>;

export interface Recording {
  readonly version: number;
  /** The main file's path. */
  readonly program: string;
  /** Milliseconds since 1970. */
  readonly playedAt: number;
  readonly timeLimit: number;
  /** The compiler's first error. There are no games then. */
  readonly error?: string;
  readonly games: readonly PlayedGame[];
}

/** As a browser or a file manager may rename it. */
export const isRecordingName = (path: string) => /(^|\/)self-check[^/]*\.json$/i.test(path);

export function gamesToRecord(): Game[] {
  const random = new Random(PRACTICE_SEED);
  const planned = plannedGames(random).map((setup): Game => ({ ...setup, purpose: 'planned' }));
  const spare = (Object.keys(SPARE_GAMES) as (keyof typeof SPARE_GAMES)[]).flatMap((purpose) =>
    Array.from({ length: SPARE_GAMES[purpose] }, () => ({
      ...furtherGame(purpose, random),
      purpose,
    })),
  );
  return [...planned, ...spare];
}

function isWhole({ version, program, playedAt, timeLimit, error, games }: Recording): boolean {
  const asked = gamesToRecord();
  const isAsAsked = (game: PlayedGame, index: number) =>
    (['length', 'rounds', 'purpose'] as const).every((key) => game[key] === asked[index][key]) &&
    ENDINGS.includes(game.ending) &&
    [game.output, game.errors].every((text) => typeof text === 'string');
  return (
    version === VERSION &&
    typeof program === 'string' &&
    [playedAt, timeLimit].every(Number.isFinite) &&
    (games.length > 0 ? games.every(isAsAsked) : typeof error === 'string')
  );
}

/** It gives nothing for a text that the runner did not write, or did not finish. */
export function readRecording(text: string): Recording | undefined {
  try {
    const recording = JSON.parse(text) as Recording;
    return isWhole(recording) ? recording : undefined;
  } catch {
    return undefined;
  }
}

function printoutOf(game: PlayedGame, timeLimit: number): Printout {
  const result = withException({ ...game, time: 0 });
  return { ending: result.ending, output: result.output, problem: problemOf(result, timeLimit) };
}

/** Marks the recorded games, as the command marks those that it has a program play. */
export function checkRecording({ games, error, timeLimit }: Recording) {
  if (error !== undefined) {
    const problem = { code: 'not-compiled', params: { error } } as const;
    const plan = { games: gamesToRecord().slice(0, 1), furtherGame: () => undefined };
    return checkPlan(plan, () => Promise.resolve({ ending: 'crashed', output: '', problem }));
  }
  const gamesFor = (wanted: Purpose) => games.filter(({ purpose }) => purpose === wanted);
  const endings: Partial<Record<CheckId, PlayedGame[]>> = {
    finished: gamesFor('finished'),
    blocked: gamesFor('blocked'),
  };
  const long = gamesFor('movement');
  return checkPlan(
    { games: gamesFor('planned'), furtherGame: (check) => (endings[check] ?? long).shift() },
    (game) => Promise.resolve(printoutOf(game as PlayedGame, timeLimit)),
  );
}
