import type { Block } from './text/block.js';
import { formatError } from './messages.js';

const unread = (format: string) => formatError('unread-format', { format });

/** Micromouse's binary files have a byte for each of 16×16 or 32×32 rooms, and a bit a wall. */
export function refuseBinaryMaz(bytes: Uint8Array): void {
  const isMaz = [256, 1024].includes(bytes.length) && bytes.every((byte) => byte < 16);
  if (isMaz) throw unread('.maz');
}

/** With `wall`, the brackets and quotes of a program's list would be read as open cells. */
export function refuseSourceCode({ lines }: Block): void {
  const isListedRow = (line: string) => /[\d'"e][\])}],|^\s*['"][^,]{3,}['"],$/.test(line);
  if (lines.slice(0, 2).some(isListedRow)) throw unread('maze = [...]');
}

/** Names the formats that would otherwise be misread, or be refused for one of their symbols. */
export function refuseOtherFormats(text: string, wall: string): void {
  const head = text.trimStart().slice(0, 2000);
  if (/^<[!?a-z]/i.test(head) && !wall.includes('<')) {
    throw unread(/<html|<!doctype html/i.test(head) || !/<svg/i.test(head) ? 'HTML' : 'SVG');
  }

  // The last line may have been cut short.
  const lines = head.split('\n').map((line) => line.trim());
  const records = lines.slice(0, -1).filter(Boolean);
  const isList =
    records.every((line) => /^\d+ \d+( [01]){4}$/.test(line)) &&
    records.some((line) => /^(\d+ )?([2-9]|1\d)/.test(line));
  if (isList || /^x\W+y\W+n\W+e\W+s\W+w$/i.test(lines[0])) throw unread('X Y N E S W');

  // The other kind of table has a number from 0 to 15 for each cell, with a bit for each wall.
  const numbers = new Set(/[^\d\s,;[\]]/.test(head) ? [] : head.match(/\d+/g));
  const isBits = !wall && numbers.size > 5 && [...numbers].every((number) => +number < 16);
  if (isBits || /^"?cell\W+([nesw]\b\W*){4}$/i.test(lines[0])) throw formatError('wall-table');
}
