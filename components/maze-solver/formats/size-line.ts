import type { Block } from './block.js';
import { checkSides } from './limits.js';
import { formatError } from './messages.js';

export type Size = readonly [width: number, height: number];

export function sizeMismatch({ firstLine }: Block, size: Size) {
  return formatError('size-mismatch', { line: firstLine, size: size.join('×') });
}

/** The two numbers of a first line such as `10 10` or `10x10`, unless it is a row of 0 and 1. */
export function readSizeLine({ lines }: Block): Size | undefined {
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
