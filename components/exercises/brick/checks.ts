/** The eleven checks, in the report's order. Each has a `check-` and a `needs-` text. */
export const CHECK_IDS = [
  'movement',
  'quick',
  'tough',
  'magic',
  'magnet',
  'fast',
  'slow',
  'score',
  'finished',
  'blocked',
  'chances',
] as const;

export type CheckId = (typeof CHECK_IDS)[number];
