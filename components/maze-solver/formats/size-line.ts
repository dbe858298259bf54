import type { Block } from './block.js';
import { checkSides } from './limits.js';
import { formatError } from './messages.js';

export type Size = readonly [width: number, height: number];

export function sizeMismatch({ firstLine }: Block, size: Size) {
  return formatError('size-mismatch', { line: firstLine, size: size.join('×') });
}

/** A lone number may also be a short row of 0 and 1, so it must fit the rows or be unlike them. */
function isSideOfSquare(line: string, rows: readonly string[]): boolean {
  if (!/^\d+$/.test(line) || +line < 2 || line.length >= rows[0]?.length) return false;
  const cells = rows.join('');
  // Among rows with a 0, or with no wall at all, only the fit tells.
  return /0|^[ .SE]*$/.test(cells) ? +line === rows.length : !/1/.test(cells);
}

/** The size in a first line such as `10 10`, `10x10` or `10`, unless it is a row of 0 and 1. */
export function readSizeLine({ lines }: Block): Size | undefined {
  const [line, ...rows] = lines.map((each) => each.trim());
  if (isSideOfSquare(line, rows.filter(Boolean))) return [+line, +line];
  const numbers = /^(\d{1,12})[\s,;x\u00d7]{1,3}(\d{1,12})$/i.exec(line);
  if (!numbers) return undefined;
  const isPair = /^[01][\s,;]+[01]$/.test(line);
  const isPacked = !/[2-9]/.test(line) && line.length === rows[0]?.length && /[01]/.test(rows[0]);
  if (isPair || isPacked) return undefined;
  const size = [+numbers[1], +numbers[2]] as const;
  checkSides(...size);
  return size;
}
