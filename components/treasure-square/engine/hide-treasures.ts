import { Random, type Seed } from '../../common/engine/random.js';
import { numberSetting } from '../../common/engine/settings.js';
import { distanceBetween, type Spot } from './game.js';

// Stored seeds depend on the numbers in this file, so they never change.

/** Treasures are placed in a square of this side, and then scaled to the real one. */
export const USUAL_SIDE = 256;
const MARGIN = 16;
/** With a gap of this over √count, a tenth of the square is always free for the next treasure. */
const SPREAD = 150;

export const countSetting = numberSetting('count', { min: 1, max: 50, fallback: 3, whole: true });

export interface HidingOptions {
  seed: Seed;
  count?: number | string;
  width?: number;
  height?: number;
}

/** The treasures of a seed: all inside the square, and well apart. */
export function hideTreasures(options: HidingOptions): readonly Spot[] {
  const { width = USUAL_SIDE, height = USUAL_SIDE } = options;
  const count = countSetting(options.count);
  const gap = SPREAD / Math.sqrt(count);
  const random = new Random(options.seed);
  const draw = () => MARGIN + random.below(USUAL_SIDE - 2 * MARGIN);
  const spots: Spot[] = [];
  while (spots.length < count) {
    const spot = { x: draw(), y: draw() };
    if (spots.every((other) => distanceBetween(spot, other) >= gap)) spots.push(spot);
  }
  const scaled = (place: number, side: number) => Math.floor((place * side) / USUAL_SIDE);
  return Object.freeze(
    spots.map(({ x, y }) => Object.freeze({ x: scaled(x, width), y: scaled(y, height) })),
  );
}
