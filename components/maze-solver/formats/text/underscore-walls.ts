// Thin walls in `|_ _|`: a line for each row of rooms, whose floors are underlined.
import { joinRows, OPEN, UNKNOWN, WALL, type FloorPlan } from '../floor-plan.js';
import { checkSides } from '../limits.js';
import { formatError } from '../messages.js';
import { placeIn, type Block } from './block.js';
import type { Legend } from './legend.js';

const TOP = /^[ ._]*_[ ._]*$/;
/** The most characters from one upright wall to the next. */
const PITCHES = [4, 3, 2];

/** A `wall` that names the underscore asks for one character a cell. */
export function hasUnderscoreWalls({ lines }: Block, { wall }: Legend): boolean {
  const [top, ...rows] = lines;
  const isRow = (line: string) => line.includes('|') && !/[#█+]/.test(line);
  return rows.length > 1 && !wall.includes('_') && TOP.test(top) && rows.every(isRow);
}

export function readUnderscoreWalls(block: Block, legend: Legend): FloorPlan {
  const { lines } = block;
  const uprights = new Set<number>();
  for (const line of lines) {
    checkSides(line.length / Math.max(...PITCHES));
    for (let at = line.indexOf('|'); at >= 0; at = line.indexOf('|', at + 1)) uprights.add(at);
  }
  const [left, right] = [Math.min(...uprights), Math.max(...uprights)];
  const pitch = PITCHES.find((each) => [...uprights].every((at) => (at - left) % each === 0));
  const broken = (y: number, index: number) =>
    formatError('broken-thin-wall', placeIn(block, y, index));
  if (!pitch) throw broken(1, left);
  const width = 2 * ((right - left) / pitch) + 1;

  /** The row of rooms that a line draws, and the row of walls below them. */
  const readLine = (line: string, y: number): Uint8Array[] => {
    const [rooms, below] = [new Uint8Array(width).fill(OPEN), new Uint8Array(width).fill(WALL)];
    for (let x = 0, edge = left; x < width; x += 2, edge += pitch) {
      if (line[edge] === '|') rooms[x] = WALL;
      if (x === width - 1) break;
      const inside = line.slice(edge + 1, edge + pitch);
      if (!inside.includes('_')) below[x + 1] = OPEN;
      for (const [at, symbol] of Array.from(inside).entries()) {
        const kind = legend.kindOf(symbol);
        if (kind === UNKNOWN || kind === WALL) throw broken(y, edge + 1 + at);
        if (kind !== OPEN) rooms[x + 1] = kind;
      }
    }
    return [rooms, below];
  };

  // The first line has only the top wall.
  return { ...joinRows(lines.flatMap(readLine).slice(1)), hasGoals: true, unit: 'rooms' };
}
