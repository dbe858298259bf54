import { toLatinDigits } from './numbers.js';

// Every stored seed depends on the numbers in this file, so they never change.

export type Seed = string | number;

const GOLDEN_RATIO = 0x9e3779b9 | 0;

/** Scrambles 32 bits so that each bit given sways about half of the bits returned. */
export function mix(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/** `7`, `"7"` and `"۷"` are one seed. */
export function hashSeed(seed: Seed): number {
  const text = toLatinDigits(String(seed));
  let hash = GOLDEN_RATIO;
  for (let index = 0; index < text.length; index++) {
    hash = mix(hash + GOLDEN_RATIO + text.charCodeAt(index));
  }
  return hash;
}

/** Maps 32 random bits to a whole number from 0 to `count - 1`. */
export function scale(bits: number, count: number): number {
  return (((bits >>> 0) / 2 ** 32) * count) | 0;
}

/** A stream of random numbers that is the same for a seed on every platform. */
export class Random {
  private counter: number;

  constructor(seed: Seed) {
    this.counter = hashSeed(seed);
  }

  /** 32 random bits. */
  next(): number {
    this.counter = (this.counter + GOLDEN_RATIO) | 0;
    return mix(this.counter);
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    return scale(this.next(), count);
  }

  /** Takes one of the first `count` items, leaving the rest as the first `count - 1`. */
  take(items: Int32Array, count: number): number {
    const index = this.below(count);
    const item = items[index];
    items[index] = items[count - 1];
    return item;
  }
}
