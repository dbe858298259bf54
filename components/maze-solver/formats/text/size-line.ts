// The numbers above a grid that give its size.
import { longest, UNKNOWN, WALL } from '../floor-plan.js';
import { checkSides } from '../limits.js';
import { formatError } from '../messages.js';
import { sliceBlock, type Block } from './block.js';
import { dropNotes, nextFilled } from './layout.js';
import type { Legend } from './legend.js';
import { dropIndexes } from './table-index.js';

/** A width and a height in either order, or one of them alone. */
export type Size = readonly number[];

export interface SizedBlock {
  readonly size: Size;
  /** What follows the size. */
  readonly body: Block;
}

const PAIR = /^(\d{1,12})[\s,;x\u00d7]{1,3}(\d{1,12})$/i;
/** A spreadsheet pads every line with separators. */
const LONE_NUMBER = /^([1-9]\d{0,3})[\s,;]*$/;
const PADDED_PAIR = /^(\d{1,4})[,;](\d{1,4})[,;]+$/;
const EMPTY_FIELD = /^[,;]|[,;]{2}/;
/** Enough rows to tell how a grid is written. */
const SAMPLE_ROWS = 50;

export function sizeMismatch({ firstLine }: Block, size: Size) {
  return formatError('size-mismatch', { line: firstLine, size: size.join('×') });
}

/** A first line such as `10 10` or `10x10`, unless it is a row of 0 and 1. */
function readPair(file: Block): SizedBlock | undefined {
  const [line, next = ''] = file.lines.slice(0, 2).map((each) => each.trim());
  const numbers = PAIR.exec(line);
  if (!numbers) return undefined;
  const isTwoCells = /^[01][\s,;]+[01]$/.test(line);
  const isPackedRow = !/[2-9]/.test(line) && line.length === next.length && /[01]/.test(next);
  if (isTwoCells || isPackedRow) return undefined;
  const size = [Number(numbers[1]), Number(numbers[2])];
  checkSides(...size);
  return { size, body: sliceBlock(file, 1) };
}

/** How many cells the rows are wide, if a cell is a character, and if it is a field. */
function widthsOf(rows: readonly string[]): number[] {
  const fields = rows[0].trim().split(/ *[,;\t] *| +/, 10_000);
  return [longest(rows.slice(0, SAMPLE_ROWS).map((row) => row.trim())), fields.length];
}

/** Digits may also be a row that leaves out its last open cells. The other rows tell which. */
function isSizeOf(size: Size, rows: readonly string[], legend: Legend): boolean {
  const used = new Set(rows.slice(0, SAMPLE_ROWS).join(''));
  const digits = Array.from(size.join(''));
  const isStranger = (digit: string) => !used.has(digit);
  const [one, other = one] = size;
  const isHeight = (side: number) => side === rows.length;
  const isWidth = (side: number) => widthsOf(rows).includes(side);
  if (longest(size.map(String)) >= rows[0].trim().length) return false;

  if (digits.some((digit) => isStranger(digit) && legend.kindOf(digit) === UNKNOWN)) return true;
  const hasWall = [...used].some((symbol) => legend.kindOf(symbol) === WALL);
  if (hasWall && digits.every(isStranger)) return true;
  if ((isHeight(one) && isWidth(other)) || (isHeight(other) && isWidth(one))) return true;
  // A file that writes its open cells as 0 leaves none of them out.
  return size.length === 1 && isHeight(one) && (used.has('0') || digits.some(isStranger));
}

/** A number on each of the first `count` lines. */
function readLoneNumbers(file: Block, count: number, legend: Legend): SizedBlock | undefined {
  const lines = file.lines.slice(0, count).map((line) => line.trim());
  const size = lines.map((line) => Number(LONE_NUMBER.exec(line)?.[1]));
  if (!size.every((side) => side > 1)) return undefined;
  const body = sliceBlock(file, nextFilled(file.lines, count));
  if (!body.lines.length) return undefined;
  const table = dropNotes(body, legend);
  // Where an empty field is an open cell, a number and some separators are a row.
  const isPadded = lines.some((line) => /[,;]/.test(line));
  if (isPadded && table.lines.slice(1).some((row) => EMPTY_FIELD.test(row))) return undefined;
  const { lines: rows } = dropIndexes(table, legend);
  return isSizeOf(size, rows, legend) ? { size, body } : undefined;
}

/** A pair that a spreadsheet has padded with separators, which a row of open cells has too. */
function readPaddedPair(file: Block, legend: Legend): SizedBlock | undefined {
  const size = PADDED_PAIR.exec(file.lines[0].trim())?.slice(1).map(Number);
  const body = sliceBlock(file, 1);
  if (!size?.every((side) => side > 1) || !body.lines.length) return undefined;
  const { lines: rows } = dropNotes(body, legend);
  const isUnused = (side: number) => !rows.some((row) => row.includes(String(side)));
  return size.includes(rows.length) && size.every(isUnused) ? { size, body } : undefined;
}

/** The size that a file begins with, if it does. */
export function readSize(file: Block, legend: Legend): SizedBlock | undefined {
  return (
    readPair(file) ??
    readPaddedPair(file, legend) ??
    readLoneNumbers(file, 2, legend) ??
    readLoneNumbers(file, 1, legend)
  );
}
