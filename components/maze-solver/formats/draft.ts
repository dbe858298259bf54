import { OPEN, type Choices, type Refusal } from './legend.js';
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
  /** The kind that each symbol in the cells was read as. */
  readonly symbols?: Choices;
  /** Present if a symbol is unknown. */
  readonly refusal?: Refusal;
  /** What the file was found to be made of, where its look leaves that open. */
  readonly unit?: 'pixels' | 'cells' | 'rooms';
}

/** Reads a file's cells, again if need be, with what the user says that its symbols are. */
export type Reader = (choices?: Choices) => Draft;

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
