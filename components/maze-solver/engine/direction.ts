export const Direction = Object.freeze({ UP: '↑', DOWN: '↓', LEFT: '←', RIGHT: '→' } as const);
export type Direction = (typeof Direction)[keyof typeof Direction];

/** Left, up, right, down: clockwise, and the order of a point's `neighbors`. */
export const DIRECTIONS: readonly Direction[] = ['←', '↑', '→', '↓'];

export function isDirection(value: unknown): value is Direction {
  return DIRECTIONS.includes(value as Direction);
}
