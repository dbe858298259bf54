// A picture has up to 16 million pixels, so every pass over it is a task.
import type { Task } from '../../../common/engine/task.js';

export const PIXELS_BETWEEN_PAUSES = 100_000;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export function* eachRow({ width, height }: Size, visit: (y: number) => void): Task<void> {
  const rowsBetweenPauses = Math.ceil(PIXELS_BETWEEN_PAUSES / width);
  for (let y = 0; y < height; y++) {
    visit(y);
    if ((y + 1) % rowsBetweenPauses === 0) yield y / height;
  }
}

/** Like `eachRow`, but with the index of a row's first pixel and of the one past its last. */
export function eachSpan(size: Size, visit: (from: number, to: number) => void): Task<void> {
  return eachRow(size, (y) => visit(y * size.width, (y + 1) * size.width));
}

/** Runs a task as part of a longer one, whose progress `shareOf` makes from the part's own. */
export function* asPart<Result>(
  task: Task<Result>,
  shareOf: (own: number) => number,
): Task<Result> {
  for (let next = task.next(); ; next = task.next()) {
    if (next.done) return next.value;
    yield shareOf(next.value);
  }
}
