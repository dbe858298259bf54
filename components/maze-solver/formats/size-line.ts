import { MAX_SIDE } from '../engine/maze.js';
import type { Block } from './block.js';
import { longest } from './draft.js';
import { checkSides } from './limits.js';
import { formatError } from './messages.js';

/** A width and a height in either order, or one of them. */
export type Size = readonly number[];

export function sizeMismatch({ firstLine }: Block, size: Size) {
  return formatError('size-mismatch', { line: firstLine, size: size.join('×') });
}

/** The two numbers of a first line such as `10 10` or `10x10`, unless it is a row of 0 and 1. */
function readPair({ lines }: Block): Size | undefined {
  const [line, next = ''] = lines.slice(0, 2).map((each) => each.trim());
  const numbers = /^(\d{1,12})[\s,;x\u00d7]{1,3}(\d{1,12})$/i.exec(line);
  if (!numbers) return undefined;
  const isPair = /^[01][\s,;]+[01]$/.test(line);
  const isPacked = !/[2-9]/.test(line) && line.length === next.length && /[01]/.test(next);
  if (isPair || isPacked) return undefined;
  const size = [+numbers[1], +numbers[2]] as const;
  checkSides(...size);
  return size;
}

/** The numbers that stand alone on the first line or two, unless those lines are rows. */
function readLoneNumbers({ lines }: Block): Size | undefined {
  const head = lines.slice(0, 3).map((line) => line.trim());
  const width = longest(head);
  const count = head.findIndex(
    (line) => !/^[1-9]\d{0,3}[\s,;]*$/.test(line) || (line.length === width && !/[,;]/.test(line)),
  );
  if (count < 1) return undefined;
  const size = lines.slice(0, count).map((line) => parseInt(line));
  const rows = lines.slice(count, count + MAX_SIDE);
  const digits = String(size[0]);
  const hasItsDigits = Array.from(digits).every((digit) => rows.some((row) => row.includes(digit)));
  const next = rows[0].trim();
  const height = [...rows, ''].findIndex((row) => !row.trim());
  const fits = size[0] > 1 && (size.includes(height) || size.includes(next.length));
  // A row may be short, since the open cells that end it can be left out.
  return !fits && hasItsDigits ? undefined : size;
}

/** The size that a file begins with, and the number of lines that it takes. */
export function readSize(block: Block): { size: Size; lineCount: number } | undefined {
  const pair = readPair(block);
  const size = pair ?? readLoneNumbers(block);
  return size && { size, lineCount: pair ? 1 : size.length };
}
