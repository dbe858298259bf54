import { MAX_SIDE } from '../../engine/maze.js';
import { longest, OPEN, type FloorPlan } from '../floor-plan.js';
import { tooLarge } from '../limits.js';
import { formatError } from '../messages.js';
import { Alphabet } from './alphabet.js';
import { placeIn, type Block } from './block.js';
import { isBlankRow, unclearLine } from './layout.js';
import type { Legend } from './legend.js';

const SPACE = 32;
const QUOTE = 34;

const unclearSpaces = (block: Block, row: number) =>
  formatError('unclear-spaces', { line: block.firstLine + row });

/** A space is also an open cell, so it separates only where open cells are written another way. */
function isSpaceSeparated(block: Block): boolean {
  const rows = block.lines.map((line) => line.trim()).filter(Boolean);
  const isSpaced = (row: string) =>
    /^"|^\d\.0\S* |\b(true|false)\b/i.test(row) || (row.length > 1 && !/[^ ][^ ]/.test(row));
  if (rows.filter(isSpaced).length * 2 <= rows.length) return false;
  if (rows.some((row) => /[^\s#\u2588XW%@*SEGFTAB&]/i.test(row))) return true;
  const isSpread = (row: string) => row.length > 4 && row.length % 2 === 1 && isSpaced(row);
  if (rows.length > 2 && rows.every(isSpread)) throw unclearSpaces(block, 0);
  return false;
}

/** What parts the cells of a grid, if anything does. */
export function findSeparator(block: Block, { wall }: Legend): string | undefined {
  const { lines } = block;
  // Tabs that only end lines are stray white space.
  const separates = (symbol: string) =>
    lines[0].includes(symbol) && lines.some((line) => line.trimEnd().includes(symbol));
  const separator = [',', ';', '\t'].find((symbol) => !wall.includes(symbol) && separates(symbol));
  return separator ?? (isSpaceSeparated(block) ? ' ' : undefined);
}

interface Fields {
  readonly codes: Uint8Array;
  readonly emptyCount: number;
  readonly endsEmpty: boolean;
}

function readFields(block: Block, y: number, separator: string, alphabet: Alphabet): Fields {
  const line = block.lines[y];
  const separatorCode = separator.charCodeAt(0);
  // One more than the limit, for a separator at the end.
  const codes = new Uint8Array(Math.min(line.length, MAX_SIDE) + 1);
  const codeOf = (start: number, end: number) => {
    const character = end - start === 1 ? alphabet.characters[line.charCodeAt(start)] : 0;
    if (character) return character;
    const field = line.slice(start, end);
    return alphabet.fields.get(field) ?? alphabet.meetField(field, placeIn(block, y, start));
  };
  let width = 0;
  let emptyCount = 0;
  let endsEmpty = false;
  for (let next = 0; next <= line.length; next++) {
    let start = next;
    while (next < line.length && line.charCodeAt(next) !== separatorCode) next++;
    let end = next;
    while (start < end && line.charCodeAt(start) === SPACE) start++;
    while (start < end && line.charCodeAt(end - 1) === SPACE) end--;
    if (start === end && separatorCode === SPACE) continue;
    if (end - start > 1 && line.charCodeAt(start) === QUOTE && line.charCodeAt(end - 1) === QUOTE) {
      start++;
      end--;
    }
    endsEmpty = start === end;
    if (endsEmpty) emptyCount++;
    if (width > MAX_SIDE) throw tooLarge();
    codes[width++] = endsEmpty ? OPEN : codeOf(start, end);
  }
  return { codes: codes.subarray(0, width), emptyCount, endsEmpty };
}

/** A grid whose cells are parted by commas, semicolons, tabs or spaces. */
export function readSeparated(block: Block, separator: string, legend: Legend): FloorPlan {
  const alphabet = new Alphabet(legend);
  const fields = block.lines.map((_, y) => readFields(block, y, separator, alphabet));
  const rows = fields.map(({ codes }) => codes);
  const filled = fields.filter((_, y) => !isBlankRow(block.lines[y]));
  const endsInSeparator = filled.every((row) => row.endsEmpty && row.emptyCount === 1);

  if (separator === ' ') {
    // Runs of spaces count as one, so a short row may lack any of its cells.
    const uneven = rows.findIndex((row) => row.length && row.length !== rows[0].length);
    if (uneven >= 0) throw alphabet.refusal ?? unclearSpaces(block, uneven);
  }
  if (endsInSeparator || filled.every((row) => !row.emptyCount)) {
    // Where open cells are written as 0, an empty row may be only spacing.
    const blank = block.lines.findIndex(isBlankRow);
    const hasZeros = blank >= 0 && block.lines.some((line) => line.includes('0'));
    if (hasZeros) throw unclearLine(block, blank);
  }

  const width = longest(rows) - (endsInSeparator ? 1 : 0);
  return alphabet.planOf(rows.map((row) => row.subarray(0, width)));
}
