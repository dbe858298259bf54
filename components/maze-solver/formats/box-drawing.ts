import { placeIn, type Block } from './block.js';
import type { Draft } from './draft.js';
import { OPEN, UNKNOWN, WALL, type Legend } from './legend.js';
import { checkSides } from './limits.js';
import { formatError } from './messages.js';

const [UP, RIGHT, DOWN, LEFT] = [1, 2, 4, 8];
const FIRST_CODE = 0x2500;

/** The arms of each of Unicode's box-drawing characters, as a hexadecimal digit. */
const ARMS = Array.from(
  'aa55aa55aa556666cccc3333999977777777ddddddddeeeeeeeebbbbbbbbffff' +
    'ffffffffffffaa55a5666ccc333999777dddeeebbbfff6c9300081248124a5a5',
  (digit) => parseInt(digit, 16),
);
const TYPED_ARMS: Partial<Record<string, number>> = { '+': 15, '|': UP | DOWN, '-': LEFT | RIGHT };

function armsAt(line: string, index: number): number {
  const code = line.charCodeAt(index);
  return (code >= FIRST_CODE ? ARMS[code - FIRST_CODE] : TYPED_ARMS[line[index]]) ?? 0;
}

const divisorOf = (one: number, other: number): number =>
  other ? divisorOf(other, one % other) : one;

/** A `wall` that names the characters asks for one character a cell. */
export function isBoxDrawing({ lines }: Block, { wall }: Legend): boolean {
  const first = /[\u2500-\u257f]/.exec(lines[0])?.[0];
  return !!first && !wall.includes(first) && lines.length > 1;
}

/** Thin walls in `┌─┬─┐`, with posts at any pitch, and with or without lines for the rooms. */
export function readBoxDrawing(block: Block, { kinds }: Legend): Draft {
  const lines = block.lines.map((line) => line.trimEnd());
  const margin = Math.min(...lines.filter(Boolean).map((line) => line.search(/\S/)));
  let [across, down, last] = [0, 0, 0];
  lines.forEach((line, y) => {
    for (let index = margin; index < line.length; index++) {
      const arms = armsAt(line, index);
      if (arms & (LEFT | RIGHT)) down = divisorOf(y, down);
      if (arms & (UP | DOWN)) across = divisorOf(index - margin, across);
      if (arms) last = Math.max(last, index - margin);
    }
  });
  const broken = (y: number, index: number) =>
    formatError('broken-thin-wall', placeIn(block, y, index));
  if (!across || !down || (lines.length - 1) % down) throw broken(lines.length, 0);

  /** The column or row of cells that a character lies in. */
  const cellAt = (place: number, pitch: number) =>
    Math.floor(place / pitch) + Math.ceil(place / pitch);
  const [width, height] = [2 * Math.ceil(last / across) + 1, cellAt(lines.length - 1, down) + 1];
  checkSides(width, height);
  const cells = new Uint8Array(width * height).fill(OPEN);
  for (let y = 0; y < lines.length; y += down) {
    for (let x = 0; x < width; x += 2) {
      const [line, index] = [lines[y], margin + (x / 2) * across];
      const post = cellAt(y, down) * width + x;
      const arms = armsAt(line, index);
      // Some draw a post with all its arms, so a wall is known by its middle where it has one.
      const east =
        armsAt(line, index + Math.ceil(across / 2)) & LEFT && (across > 1 || arms & RIGHT);
      const south =
        armsAt(lines[y + Math.ceil(down / 2)] ?? '', index) & UP && (down > 1 || arms & DOWN);
      const isHalf =
        across > 2 &&
        x < width - 1 &&
        !armsAt(line, index + 1) !== !armsAt(line, index + across - 1);
      if (isHalf) throw broken(y, index + 1);
      cells[post] = WALL;
      if (east && x < width - 1) cells[post + 1] = WALL;
      if (south) cells[post + width] = WALL;
    }
  }
  lines.forEach((line, y) => {
    for (let index = margin; index < line.length; index++) {
      const kind = kinds[line.charCodeAt(index)];
      if (armsAt(line, index) || kind === OPEN) continue;
      const x = cellAt(index - margin, across);
      const cell = cellAt(y, down) * width + x;
      const isTaken = cells[cell] !== OPEN && cells[cell] !== kind;
      if (kind === UNKNOWN || kind >= WALL || x >= width || isTaken) throw broken(y, index);
      cells[cell] = kind;
    }
  });
  return { width, height, cells, hasGoals: true };
}
