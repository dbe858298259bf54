import { MAX_SIDE } from '../engine/maze.js';
import { unknownSymbol, type Block } from './block.js';
import { draftOf, type Draft } from './draft.js';
import { OPEN, UNKNOWN, WALL, type Legend } from './legend.js';
import { tooLarge } from './limits.js';

const EMOJI_SELECTOR = 0xfe0f;

/** The kind of each character. `refuse` makes the error for an unknown one. */
export function readRow(
  text: string,
  { kinds }: Legend,
  refuse: (index: number, symbol: string) => Error,
): Uint8Array {
  // Double blocks take two characters a cell, and so do most emoji.
  if (text.length > 2 * MAX_SIDE) throw tooLarge();
  const row = new Uint8Array(text.length);
  let width = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.codePointAt(index) ?? 0;
    if (code === EMOJI_SELECTOR) continue;
    if (kinds[code] === UNKNOWN) throw refuse(index, String.fromCodePoint(code));
    if (code > 0xffff) index++;
    row[width++] = kinds[code];
  }
  return row.subarray(0, width);
}

export function readRows(block: Block, legend: Legend): Uint8Array[] {
  return block.lines.map((line, y) =>
    readRow(line.trimEnd(), legend, (index, symbol) => unknownSymbol(block, y, index, symbol)),
  );
}

/** Makes one cell of every two, unless some pair cannot be one cell. */
function halve(rows: readonly Uint8Array[]): Uint8Array[] | undefined {
  const halves: Uint8Array[] = [];
  for (const row of rows) {
    const half = new Uint8Array(Math.ceil(row.length / 2));
    for (let x = 0; x < half.length; x++) {
      const left = row[2 * x];
      const right = 2 * x + 1 < row.length ? row[2 * x + 1] : OPEN;
      half[x] = Math.max(left, right);
      if (left !== right && (half[x] >= WALL || Math.min(left, right) !== OPEN)) return undefined;
    }
    halves.push(half);
  }
  return halves;
}

/** One character a cell, or two where the walls are `██`. */
export function readCharacters(block: Block, legend: Legend): Draft {
  const rows = readRows(block, legend);
  const hasBlocks = block.lines.some((line) => line.includes('█'));
  return draftOf((hasBlocks ? halve(rows) : undefined) ?? rows);
}
