import { hashSeed, mix, scale, type Seed } from '../../common/engine/random.js';
import { choiceSetting, numberSetting } from '../../common/engine/settings.js';

export const BRICK_KINDS = ['quick', 'tough', 'magic', 'magnet', 'fast', 'slow'] as const;
export type BrickKind = (typeof BRICK_KINDS)[number];

export const POINTS: Readonly<Record<BrickKind, number>> = {
  quick: 1,
  tough: 2,
  magic: 0,
  magnet: 1,
  fast: 0.5,
  slow: 0.5,
};

/** Whether a destroyed brick is replaced only in the last cell, or always. */
export type Refill = 'last' | 'always';

export const brickSettings = {
  length: numberSetting('length', { min: 3, max: 10_000, fallback: 10, whole: true }),
  rounds: numberSetting('rounds', { min: 1, max: 1_000_000, fallback: 5, whole: true }),
  refill: choiceSetting<Refill>('refill', ['last', 'always']),
};

/** No brick stands in the cannon's cell, so its rolls are free to serve as dice. */
const DICE_CELL = 0;

/**
 * All of a game's chance. Each roll is a hash of seed, cell and move, so nothing is re-rolled in a
 * loop and any move can be looked up alone. Stored seeds depend on it, so it never changes.
 */
function roll(seedHash: number, cell: number, move: number, sides: number): number {
  // A move number has up to 35 bits; the high ones go above the cell's 14.
  const place = cell | ((move / 2 ** 32) << 14);
  return scale(mix(mix(seedHash ^ place) + (move | 0)), sides);
}

/** The kind that a free brick has in a frame. */
export function kindAt(seedHash: number, cell: number, move: number): BrickKind {
  return BRICK_KINDS[roll(seedHash, cell, move, BRICK_KINDS.length)];
}

/** The hits, 2 to 4, that destroy a tough brick which is first hit on `move`. */
export function toughness(seedHash: number, move: number): number {
  return 2 + roll(seedHash, DICE_CELL, move, 3);
}

/** The moves, 2 to 5, for which a magnet that is hit on `move` holds the ball. */
export function holdTime(seedHash: number, move: number): number {
  return 2 + roll(seedHash, DICE_CELL, move, 4);
}

/** All that the rules leave to chance. */
export interface Dice {
  kindAt(cell: number, move: number): BrickKind;
  /** The brick is hit again every `roundTrip` moves. */
  toughness(move: number, roundTrip: number): number;
  holdTime(move: number): number;
}

export function seededDice(seed: Seed): Dice {
  const seedHash = hashSeed(seed);
  return {
    kindAt: (cell, move) => kindAt(seedHash, cell, move),
    toughness: (move) => toughness(seedHash, move),
    holdTime: (move) => holdTime(seedHash, move),
  };
}
