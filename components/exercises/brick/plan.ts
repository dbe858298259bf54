import { Random } from '../../common/engine/random.js';
import type { CheckId } from './checks.js';

export interface Setup {
  readonly length: number;
  readonly rounds: number;
}

export interface Plan {
  /** Those that every program plays. */
  readonly games: readonly Setup[];
  /** Another that may reach a check, if there is one to be had. */
  furtherGame(check: CheckId): Setup | undefined;
}

// docs/judges.md derives from these numbers how seldom a right program fails.

const LONG_GAMES = 8;
export const MOST_FURTHER_GAMES = 30;

/** The games that every program plays. */
export function plannedGames(random: Random): Setup[] {
  const shortest = 28 + random.below(4);
  // With lengths that differ, a program that seeds its dice by the clock still plays different games.
  const long = Array.from({ length: LONG_GAMES }, (_, index) => ({
    length: shortest + index,
    rounds: (index === LONG_GAMES - 1 ? 500 : 100) + random.below(20),
  }));
  // The first two are too short to be blocked, and the other two too long not to be.
  return [
    { length: 4 + random.below(4), rounds: 1 },
    { length: 6 + random.below(4), rounds: 2 + random.below(2) },
    { length: 3, rounds: 400 + random.below(20) },
    ...long,
    { length: 4, rounds: 400 + random.below(20) },
  ];
}

/** No legal game prints more: a round crosses the field twice, and a magnet may hold the ball. */
export function mostLines({ length, rounds }: Setup): number {
  return 1 + rounds * (2 * length + 5);
}

/** A game that is likely to reach a check before a fault elsewhere cuts it short. */
export function furtherGame(check: CheckId, random: Random): Setup {
  if (check === 'finished') return { length: 4 + random.below(8), rounds: 1 };
  if (check === 'blocked') return { length: 3, rounds: 40 + random.below(20) };
  return { length: 28 + random.below(12), rounds: 25 };
}

export function planFor(seed: string): Plan {
  const random = new Random(seed);
  return { games: plannedGames(random), furtherGame: (check) => furtherGame(check, random) };
}
