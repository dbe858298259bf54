import { OPEN, WALL, type FloorPlan } from '../floor-plan.js';
import { checkSides } from '../limits.js';
import { formatError } from '../messages.js';
import { Alphabet } from './alphabet.js';
import { cutIndent, sliceBlock, type Block } from './block.js';
import { readRows } from './characters.js';
import { nextFilled } from './layout.js';
import { Legend } from './legend.js';
import { sizeMismatch } from './size-line.js';

const SYMBOLS = { [OPEN]: '.GS', [WALL]: '@OTW' };
const HEADER_LINES = 4;

export const isMovingAi = (line: string) => /^type\s+octile$/i.test(line.trim());

/** The maps of the Moving AI benchmarks, which have terrain and no markers. */
export function readMovingAi(file: Block, wall: string): FloorPlan {
  const header = file.lines.slice(0, HEADER_LINES).map((line) => line.trim());
  const sideAt = (name: RegExp) => header.findIndex((line) => name.test(line));
  const sideLines = [sideAt(/^width\s+\d+$/i), sideAt(/^height\s+\d+$/i)];
  if (sideLines.includes(-1) || !/^map$/i.test(header[3])) throw formatError('no-maze-found');
  const [width, height] = sideLines.map((at) => +header[at].slice(header[at].search(/\d/)));
  checkSides(width, height);

  const first = nextFilled(file.lines, HEADER_LINES);
  const block = cutIndent(sliceBlock(file, first, first + height), file.lines[0].search(/\S/));
  const alphabet = new Alphabet(new Legend(wall, SYMBOLS));
  const rows = readRows(block, alphabet);
  // No symbol is a space, so a short row is damage.
  const isWrong = [
    rows.some((row) => row.length !== width),
    rows.length < height || !!file.lines[first + height]?.trim(),
  ].indexOf(true);
  if (isWrong >= 0) throw sizeMismatch(sliceBlock(file, sideLines[isWrong]), [width, height]);
  return alphabet.planOf(rows);
}
