import { MAX_SIDE } from '../../engine/maze.js';
import { OPEN, UNKNOWN, WALL, type FloorPlan } from '../floor-plan.js';
import { tooLarge } from '../limits.js';
import { Alphabet, type Place } from './alphabet.js';
import { placeIn, type Block } from './block.js';
import type { Legend } from './legend.js';

const EMOJI_SELECTOR = 0xfe0f;

/** The code of each character. */
export function readRow(
  text: string,
  alphabet: Alphabet,
  placeOf: (index: number) => Place,
): Uint8Array {
  // Double blocks take two characters a cell, and so do most emoji.
  if (text.length > 2 * MAX_SIDE) throw tooLarge();
  const { characters, fields } = alphabet;
  const row = new Uint8Array(text.length);
  let width = 0;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    if (characters[unit]) row[width++] = characters[unit];
    else if (unit !== EMOJI_SELECTOR) {
      const symbol = String.fromCodePoint(text.codePointAt(index) ?? unit);
      row[width++] = fields.get(symbol) ?? alphabet.meetField(symbol, placeOf(index));
      index += symbol.length - 1;
    }
  }
  return row.subarray(0, width);
}

export function readRows(block: Block, alphabet: Alphabet): Uint8Array[] {
  return block.lines.map((line, y) =>
    readRow(line.trimEnd(), alphabet, (index) => placeIn(block, y, index)),
  );
}

/** The one cell that two characters make: they are alike, or a marker beside floor. */
function joinPair(left: number, right: number, alphabet: Alphabet): number | undefined {
  const leftKind = alphabet.kindOf(left);
  const rightKind = alphabet.kindOf(right);
  if (leftKind === rightKind) return leftKind !== UNKNOWN || left === right ? left : undefined;
  if (leftKind === WALL || rightKind === WALL) return undefined;
  if (leftKind === OPEN) return right;
  return rightKind === OPEN ? left : undefined;
}

/** Makes one cell of every two, unless some pair cannot be one cell. */
function halve(rows: readonly Uint8Array[], alphabet: Alphabet): Uint8Array[] | undefined {
  const halves: Uint8Array[] = [];
  for (const row of rows) {
    const half = new Uint8Array(Math.ceil(row.length / 2));
    for (let x = 0; x < half.length; x++) {
      const left = row[2 * x];
      const right = 2 * x + 1 < row.length ? row[2 * x + 1] : OPEN;
      const cell = left === right ? left : joinPair(left, right, alphabet);
      if (cell === undefined) return undefined;
      half[x] = cell;
    }
    halves.push(half);
  }
  return halves;
}

/** One character a cell, or two where the walls are `██`. */
export function readCharacters(block: Block, legend: Legend): FloorPlan {
  const alphabet = new Alphabet(legend);
  const rows = readRows(block, alphabet);
  const hasBlocks = block.lines.some((line) => line.includes('█'));
  return alphabet.planOf((hasBlocks ? halve(rows, alphabet) : undefined) ?? rows);
}
