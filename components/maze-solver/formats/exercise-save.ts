import { cutIndent, sliceBlock, type Block } from './block.js';
import { readRows } from './characters.js';
import { draftOf, longest, type Draft } from './draft.js';
import { END, Legend, OPEN, START, WALL } from './legend.js';
import { checkSides } from './limits.js';
import { sizeMismatch } from './size-line.js';

const SYMBOLS = { [OPEN]: ' \u00a0', [START]: 'o', [END]: 'x', [WALL]: 'w' };
const HEADER = /^(\d+)x(\d+)$/;

/** Other formats have a `WxH` line too, and in them `x` is a wall. */
export function isExerciseSave(lines: readonly string[], at: number): boolean {
  const header = HEADER.exec(lines[at].trim());
  if (!header) return false;
  const rows = lines.slice(at + 1, at + 1 + +header[2]);
  const has = (pattern: RegExp) => rows.some((row) => pattern.test(row));
  return has(/[^wox\s]/) ? has(/w/) && has(/o/) : has(/[wo]/);
}

/** A `WxH` line, then rows of `w`, space, `o` (start) and `x` (end). */
export function readExerciseSave(file: Block, wall: string): Draft {
  const [header, ...rest] = file.lines;
  const [width, height] = header.split('x').map(Number);
  checkSides(width, height);
  // Rows may start with open cells, so only the header shows the indent.
  const indent = header.search(/\d/);
  const first = rest.findIndex(Boolean) + 1;
  const block = cutIndent(sliceBlock(file, first, first + height), indent);
  const isShort = !block.lines[height - 1];
  const isLong = !!file.lines[first + height]?.trim();
  const isIndented = file.lines
    .slice(first, first + height)
    .every((line) => !line.slice(0, indent).trim());
  const rows = readRows(block, new Legend(SYMBOLS, wall));
  if (isShort || isLong || !isIndented || longest(rows) > width) {
    throw sizeMismatch(file, [width, height]);
  }
  return draftOf(rows, width);
}
