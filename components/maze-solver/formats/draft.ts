import { OPEN } from './legend.js';
import { checkSides } from './limits.js';
import { formatError } from './messages.js';

/** What every format reads to: a maze whose start and end are yet to be chosen. */
export interface Draft {
  readonly width: number;
  readonly height: number;
  /** The kind of each cell, top row first. */
  readonly cells: Uint8Array;
  /** Several end markers are allowed, and the nearest counts. */
  readonly hasGoals?: boolean;
  /** The file gives its ends in a way that is not read, so its openings must not be taken. */
  readonly hasUnreadEnds?: boolean;
}

export function longest(rows: readonly { length: number }[]): number {
  return rows.reduce((length, row) => Math.max(length, row.length), 0);
}

/** Pads short rows with open cells. */
export function draftOf(rows: readonly Uint8Array[], width = longest(rows)): Draft {
  const height = rows.length;
  checkSides(width, height);
  if (!width || !height) throw formatError('no-maze-found');
  const cells = new Uint8Array(width * height).fill(OPEN);
  rows.forEach((row, y) => cells.set(row, y * width));
  return { width, height, cells };
}
