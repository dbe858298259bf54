import { END, longest, OPEN, START, WALL, type FloorPlan } from '../floor-plan.js';
import { checkSides } from '../limits.js';
import { Alphabet } from './alphabet.js';
import { cutIndent, sliceBlock, type Block } from './block.js';
import { readRows } from './characters.js';
import { Legend } from './legend.js';
import { sizeMismatch } from './size-line.js';

const SYMBOLS = { [OPEN]: ' \u00a0', [START]: 'o', [END]: 'x', [WALL]: 'w' };
const HEADER = /^(\d+)x(\d+)$/;
const OTHER_SYMBOL = /[^wox\s]/;

/** Other formats have a `WxH` line too, and in them `x` is a wall. */
export function isExerciseSave(lines: readonly string[], at: number): boolean {
  const header = HEADER.exec(lines[at].trim());
  if (!header) return false;
  const rows = lines.slice(at + 1, at + 1 + Number(header[2]));
  const has = (pattern: RegExp, among = rows) => among.some((row) => pattern.test(row));
  if (!has(OTHER_SYMBOL)) return has(/[wo]/);
  // Notes have these letters too, and a grid of other symbols ends before them.
  const [grid] = rows.join('\n').trimStart().split('\n\n', 1);
  const judged = OTHER_SYMBOL.test(grid) ? [grid] : rows;
  return has(/w/, judged) && has(/o/, judged);
}

/** A `WxH` line, then rows of `w`, space, `o` (start) and `x` (end). */
export function readExerciseSave(file: Block, wall: string): FloorPlan {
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
  const alphabet = new Alphabet(new Legend(wall, SYMBOLS));
  const rows = readRows(block, alphabet);
  if (isShort || isLong || !isIndented || longest(rows) > width) {
    throw sizeMismatch(file, [width, height]);
  }
  return alphabet.planOf(rows, width);
}
