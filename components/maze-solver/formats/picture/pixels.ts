import { isPuzzleError } from '../../../common/engine/errors.js';
import type { Maze } from '../../engine/maze.js';
import { solveMaze } from '../../engine/search/shortest-route.js';
import { isWalledRound } from '../border.js';
import type { Draft } from '../draft.js';
import { OPEN, WALL } from '../legend.js';
import { checkSides } from '../limits.js';
import { formatError } from '../messages.js';
import { readCellSize } from './cell-size.js';
import { toMaze, type MazeOptions } from '../to-maze.js';
import { findGrid } from './find-grid.js';
import { crop, wallBounds } from './frame.js';
import { markEnds } from './marks.js';
import { areAlike, histogramOf, tonesOf, type Pixels, type Tones } from './tones.js';

/** No picture this small has room for a round maze. */
const SMALL_SIDE = 64;
/** A map that is drawn a pixel at a time has no soft edges. */
const FEW_TONES = 8;

/** A step in darkness that a grey grid line does not make on both of its grounds. */
const SHARP = 140;

const darkCells = ({ width, height, darkness }: Tones): Draft => ({
  width,
  height,
  cells: darkness.map((level) => (level > 127 ? WALL : OPEN)),
});

/** True if walls and passages are both often a single pixel wide. */
function isFine({ darkness }: Tones): boolean {
  let [walls, passages] = [0, 0];
  for (let at = 1; at < darkness.length - 1; at++) {
    const before = darkness[at] - darkness[at - 1];
    const after = darkness[at] - darkness[at + 1];
    if (Math.min(before, after) > SHARP) walls++;
    if (Math.max(before, after) < -SHARP) passages++;
  }
  return Math.min(walls, passages) > darkness.length / 20;
}

function hasPixelPassage({ width, cells }: Draft): boolean {
  const isBetween = (at: number, step: number) =>
    cells[at - step] === WALL && cells[at + step] === WALL;
  return cells.some((kind, at) => kind === OPEN && (isBetween(at, 1) || isBetween(at, width)));
}

/** A cell for each pixel, in which the walls have one colour and any other is a trail or a mark. */
function readColouredPixels(tones: Tones, dark: Draft): Draft {
  const { hues } = tones;
  const counts = histogramOf(hues.filter((_, at) => dark.cells[at] === WALL));
  const wallHue = counts.indexOf(Math.max(...counts));
  const isWallHue = (hue: number) => !hue || areAlike(hue, wallHue);
  const all = { ...dark, cells: dark.cells.map((kind, at) => (isWallHue(hues[at]) ? kind : OPEN)) };
  const box = wallBounds(all);
  const draft = crop(all, box);
  markEnds(draft, { hues: crop({ ...all, cells: hues }, box).cells, amounts: [] });
  return draft;
}

function mazeIfClear(draft: Draft, options?: MazeOptions): Maze | undefined {
  try {
    return toMaze(draft, options);
  } catch (error) {
    if (isPuzzleError(error)) return undefined;
    throw error;
  }
}

/** Finds the cells of a picture, and notes what it found. */
export function readPicture(pixels: Pixels, options?: MazeOptions): Draft {
  checkSides(pixels.width, pixels.height);
  if (!pixels.width || !pixels.height) throw formatError('no-maze-found');
  const cellSize = readCellSize(options?.cellSize);
  const tones = tonesOf(pixels);
  const dark = darkCells(tones);
  // Cropped, so that a route cannot go round the maze.
  const plain: Draft = { ...crop(dark, wallBounds(dark)), unit: 'pixels' };
  const plainMaze = mazeIfClear(plain, options);
  const hasPixelEnds = plainMaze && options?.start && options.end && cellSize !== 'auto';
  if (hasPixelEnds && (cellSize ?? 1) === 1) return plain;

  const isFlat = histogramOf(tones.darkness).filter(Boolean).length <= FEW_TONES;
  const pitch = cellSize === 'auto' ? undefined : cellSize;
  const isPixelwise = pitch
    ? pitch === 1
    : isFine(tones) || (plainMaze && isFlat && hasPixelPassage(plain));
  const grid = isPixelwise ? undefined : findGrid(tones, pitch);
  // Where light is the wall, its two halves would pass for openings.
  if (grid) return { ...grid, hasUnreadEnds: !isWalledRound(grid) };
  const isSmall = Math.max(plain.width, plain.height) <= SMALL_SIDE;
  const isMap = plainMaze && (isFlat || isWalledRound(plain));
  if (!isPixelwise && !isSmall && !isMap) throw formatError('no-grid');
  if (plainMaze && solveMaze(plainMaze)) return plain;
  return { ...readColouredPixels(tones, dark), unit: 'pixels' };
}

/** Reads a picture of a maze: its grid, its walls, and its coloured ends if it has them. */
export function mazeFromPixels(pixels: Pixels, options?: MazeOptions): Maze {
  return toMaze(readPicture(pixels, options), options);
}
