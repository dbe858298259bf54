import { joinRows, longest, OPEN, UNKNOWN, WALL, type FloorPlan } from '../floor-plan.js';
import { checkSides } from '../limits.js';
import { formatError } from '../messages.js';
import { placeIn, type Block } from './block.js';
import type { Legend } from './legend.js';

const TOP_LEFT = /^ ?([+o])([^+o]{1,3})\1/;

/** A `wall` that names the posts asks for one character a cell. */
export function hasThinWalls({ lines }: Block, { wall }: Legend): boolean {
  const post = TOP_LEFT.exec(lines[0])?.[1];
  return !!post && !wall.includes(post) && lines.some((line) => /[-|]/.test(line));
}

/** `+--+` and `o---o`. Every room, wall and post becomes one cell. */
export function readThinWalls(block: Block, legend: Legend): FloorPlan {
  const lines = block.lines.map((line) => line.trimEnd());
  const [corner, post, topWall] = TOP_LEFT.exec(lines[0]) as RegExpExecArray;
  const pitch = topWall.length + 1;
  const margin = corner.indexOf(post);
  const width = 2 * Math.ceil((longest(lines) - margin - 1) / pitch) + 1;
  checkSides(width);

  const broken = (y: number, index: number) =>
    formatError('broken-thin-wall', placeIn(block, y, index));

  /** A room, or the place of a wall: all `stroke`, or open but for one marker. */
  function readSpan(y: number, start: number, length: number, stroke?: string): number {
    const line = lines[y];
    const isWall = !!stroke && line[start] === stroke;
    let kind = isWall ? WALL : OPEN;
    for (let index = start; index < start + length; index++) {
      const symbol = index < line.length ? line[index] : ' ';
      if (symbol === (isWall ? stroke : ' ')) continue;
      const found = legend.kindOf(symbol);
      const isStroke = symbol === '-' || symbol === '|' || symbol === post;
      if (isWall || isStroke || found === UNKNOWN || found === WALL) throw broken(y, index);
      if (found === OPEN) continue;
      if (kind !== OPEN && kind !== found) throw broken(y, index);
      kind = found;
    }
    return kind;
  }

  const rows = lines.map((line, y) => {
    if (line.slice(0, margin).trim()) throw broken(y, 0);
    const row = new Uint8Array(width);
    const hasPosts = y % 2 === 0;
    for (let x = 0; x < width; x++) {
      const edge = margin + (x >> 1) * pitch;
      if (x % 2) row[x] = readSpan(y, edge + 1, pitch - 1, hasPosts ? '-' : undefined);
      else if (!hasPosts) row[x] = readSpan(y, edge, 1, '|');
      else if (line[edge] === post) row[x] = WALL;
      // A post may be left out, but not on the right, where it shows that no row is too long.
      else if (x < width - 1 && '- '.includes(line[edge])) row[x] = WALL;
      else throw broken(y, edge);
    }
    return row;
  });
  if (rows.length % 2 === 0) throw broken(rows.length, 0);
  return { ...joinRows(rows), hasGoals: true };
}
