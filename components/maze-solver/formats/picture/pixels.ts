import type { Maze } from '../../engine/maze.js';
import { joinRows, OPEN, WALL } from '../floor-plan.js';
import { checkSides } from '../limits.js';
import { toMaze, type MazeOptions } from '../to-maze.js';

/** The shape of `ImageData`: red, green, blue and alpha for each pixel, top row first. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: ArrayLike<number>;
}

function readPixelRow({ width, data }: Pixels, y: number): Uint8Array {
  const row = new Uint8Array(width);
  for (let x = 0, at = 4 * width * y; x < width; x++, at += 4) {
    const brightness = 0.299 * data[at] + 0.587 * data[at + 1] + 0.114 * data[at + 2];
    const darknessOnWhite = ((255 - brightness) * data[at + 3]) / 255;
    row[x] = darknessOnWhite > 127.5 ? WALL : OPEN;
  }
  return row;
}

/** Keeps the box round the walls, so that a route cannot go round the maze. */
function cropMargin(rows: Uint8Array[]): Uint8Array[] {
  const hasWall = (row: Uint8Array) => row.includes(WALL);
  const walled = rows.filter(hasWall);
  if (!walled.length) return rows;
  const left = Math.min(...walled.map((row) => row.indexOf(WALL)));
  const right = Math.max(...walled.map((row) => row.lastIndexOf(WALL)));
  return rows
    .slice(rows.findIndex(hasWall), rows.findLastIndex(hasWall) + 1)
    .map((row) => row.subarray(left, right + 1));
}

/** One pixel a cell. Dark is wall; light or transparent is open. */
export function mazeFromPixels(pixels: Pixels, options?: MazeOptions): Maze {
  checkSides(pixels.width, pixels.height);
  const rows = Array.from({ length: pixels.height }, (_, y) => readPixelRow(pixels, y));
  return toMaze(joinRows(cropMargin(rows)), options);
}
