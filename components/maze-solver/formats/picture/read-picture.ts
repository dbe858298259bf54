// Chooses between the two readings of a picture: a grid of larger cells, or a cell for each pixel.
import { finish, type Task } from '../../../common/engine/task.js';
import type { Maze } from '../../engine/maze.js';
import { isWalledRound } from '../border.js';
import { areBoth, cellOf, findEnds } from '../ends.js';
import { OPEN, type FloorPlan } from '../floor-plan.js';
import { checkSides } from '../limits.js';
import { formatError } from '../messages.js';
import { foundIn, givenEnds, readingOf, type MazeOptions } from '../reading.js';
import { cellSizeSetting } from './cell-size.js';
import { countCorners, hasRoutedEnds, isFloorJoined } from './likeness.js';
import { asPart } from './passes.js';
import { findGrid, isLargePhotograph } from './large-picture.js';
import { darkPixels, hasPixelPassage, isFine, pixelMaze } from './pixel-maze.js';
import { shareOfCommonest, tonesOf, type Pixels, type Tones } from './tones.js';

/** No picture this small has room for a round maze, or for a photograph. */
const SMALL_SIDE = 64;
/** A map that is drawn a pixel at a time has no more tones than this. */
const FEW_TONES = 8;
/** A letter or a frame has fewer. */
const FEWEST_CORNERS = 16;

const atFirst = <Result>(task: Task<Result>) => asPart(task, () => 0);
const atLast = <Result>(task: Task<Result>) => asPart(task, () => 1);

const isFlat = (tones: Tones) => shareOfCommonest(tones, FEW_TONES) === 1;

/** Passages of one pixel leave no room for a grid. */
function* hasCellsOfOnePixel(tones: Tones, dark: FloorPlan): Task<boolean> {
  if (isFine(tones)) return true;
  return isFlat(tones) && areBoth(findEnds(dark)) && (yield* hasPixelPassage(dark));
}

/** A picture with no grid is a maze only if its pixels are plainly drawn as one. */
function* isPixelMaze(tones: Tones, plan: FloorPlan, hasPixelCells: boolean): Task<boolean> {
  const isSmall = Math.max(tones.width, tones.height) <= SMALL_SIDE;
  const hasEnds = areBoth(findEnds(plan));
  const isWalled = isWalledRound(plan);
  if (hasEnds && isWalled && (isSmall || hasPixelCells)) return true;
  const isDrawnInPixels = hasPixelCells || (isSmall && isFlat(tones));
  if (isDrawnInPixels && (yield* hasRoutedEnds(plan))) return true;
  const isIntricate = (yield* countCorners(plan, FEWEST_CORNERS)) >= FEWEST_CORNERS;
  return (isDrawnInPixels || (hasEnds && isWalled)) && isIntricate && (yield* isFloorJoined(plan));
}

function refuse(): never {
  throw formatError('no-grid');
}

export function* planOfPicture(tones: Tones, options?: MazeOptions): Task<FloorPlan> {
  const cellSize = cellSizeSetting(options?.cellSize);
  const pitch = cellSize === 'auto' ? undefined : cellSize;
  const given = givenEnds(options);
  const mayBePixels = !isLargePhotograph(tones) || pitch === 1 || areBoth(given) || isFine(tones);
  if (!mayBePixels) return (yield* findGrid(tones, pitch)) ?? refuse();

  const dark = yield* atFirst(darkPixels(tones));
  const isOnFloor = (name: 'start' | 'end') =>
    areBoth(given) && dark.cells[cellOf(dark, given[name])] === OPEN;
  // Pages have long given their ends in pixels.
  if ((cellSize ?? 1) === 1 && isOnFloor('start') && isOnFloor('end')) return dark;
  if (pitch === 1) return yield* atLast(pixelMaze(tones, dark, given));

  const hasPixelCells = !pitch && (yield* atFirst(hasCellsOfOnePixel(tones, dark)));
  const grid = hasPixelCells ? undefined : yield* findGrid(tones, pitch);
  if (grid) return grid;
  const plan = yield* atLast(pixelMaze(tones, dark, given));
  // Ends that are given for a small picture are to be named if they are wrong.
  const isMeant = areBoth(given) && Math.max(tones.width, tones.height) <= SMALL_SIDE;
  return isMeant || (yield* atLast(isPixelMaze(tones, plan, hasPixelCells))) ? plan : refuse();
}

/** Reads a picture of a maze: its grid, its walls, and its coloured ends if it has them. */
export function mazeFromPixels(pixels: Pixels, options?: MazeOptions): Maze {
  const { width, height } = pixels;
  checkSides(width, height);
  if (!width || !height) throw formatError('no-maze-found');
  const tones = finish(tonesOf({ width, height, strips: [pixels] }));
  return foundIn(readingOf(finish(planOfPicture(tones, options)), options)).maze;
}
