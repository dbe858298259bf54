export type Trend = 'warmer' | 'colder';

/** A change smaller than this is a trembling hand, and not worth announcing. */
const LEAST_CHANGE = 3;

/** Whether the pointer was last seen nearing the treasure, and at what distance. */
export interface Warmth {
  readonly distance?: number;
  readonly trend?: Trend;
}

export function nextWarmth(warmth: Warmth, distance: number | undefined): Warmth {
  if (distance === undefined || warmth.distance === undefined) return { distance };
  const change = distance - warmth.distance;
  if (Math.abs(change) < LEAST_CHANGE) return warmth;
  return { distance, trend: change < 0 ? 'warmer' : 'colder' };
}
