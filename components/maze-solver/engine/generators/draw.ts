import type { Random } from '../../../common/engine/random.js';

/** Takes a random one of the first `count` items, leaving the rest as the first `count - 1`. */
export function drawFrom(items: Int32Array, count: number, random: Random): number {
  const index = random.below(count);
  const item = items[index];
  items[index] = items[count - 1];
  return item;
}
