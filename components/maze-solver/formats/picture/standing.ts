// How far to trust a grid that has been found.
import type { Task } from '../../../common/engine/task.js';
import { openingsOf } from '../border.js';
import type { FloorPlan } from '../floor-plan.js';
import {
  countCorners,
  hasMoat,
  hasRoomsAndWalls,
  hasRoutedEnds,
  isFloorJoined,
  isFramed,
  isPattern,
} from './likeness.js';

/** A plan, and what was seen of it that tells how far to trust it. */
export interface Grid extends FloorPlan {
  readonly pitch: number;
  /** A cell's longer side over its shorter. */
  readonly stretch: number;
  readonly fit: number;
  readonly doubt: number;
  readonly isEvenlyInked: boolean;
  /** Its passages are lines, so it may be the negative of a maze. */
  readonly hasThinPassages: boolean;
}

/** From the least trusted to the most. */
export const STANDING = {
  noMaze: 0,
  /** It has no outer wall. */
  field: 1,
  /** The same, within a plot's axes, which show where it ends. */
  plottedField: 2,
  /** It may be a negative, or have taken two colours for one. */
  doubtfulMaze: 3,
  maze: 4,
  mazeWithRoute: 5,
};

/** Two rooms and their walls. */
const FEWEST_CELLS = 5;
/** In a larger maze of rooms, some inner walls meet the outer one. */
const MOST_CELLS_IN_A_MOAT = 15 * 15;
/** Two rooms by two have this many corners. A letter, a flag or an icon has fewer than plenty. */
const CORNERS = { fewest: 6, few: 10, some: 16, plenty: 48 };
/** A grid with no outer wall, or with little in it, may fit by chance unless it fits this well. */
const CLEAN = { fit: 0.9, doubt: 2 };
/** In pixels. Icons are drawn on finer grids. */
const COARSE_PITCH = 7;
const MOST_SQUARE_STRETCH = 1.1;
/** In pixels. The middle of a smaller cell is blurred by its neighbours. */
const SMALLEST_PURE_CELL = 5;

/** Whole pixels put each edge up to half a pixel off, which lowers the fit of a fine pitch. */
const bestFitAt = (pitch: number) => Math.sin(Math.PI / pitch) / (Math.PI / pitch);

/** A grid with little in it needs other things in its favour. */
function cornersNeeded(grid: Grid, isClean: boolean, leadsThrough: boolean): number {
  const { fewest, few, some, plenty } = CORNERS;
  const isSquare = grid.stretch < MOST_SQUARE_STRETCH;
  if (isClean && grid.pitch >= COARSE_PITCH) {
    if (isSquare && (leadsThrough || grid.unit === 'rooms')) return fewest;
    return leadsThrough ? few : some;
  }
  const fits = grid.fit >= CLEAN.fit * bestFitAt(grid.pitch);
  return leadsThrough && isSquare && fits ? few : plenty;
}

export function* standingOf(grid: Grid): Task<number> {
  const { noMaze, field, doubtfulMaze, maze, mazeWithRoute } = STANDING;
  if (Math.min(grid.width, grid.height) < FEWEST_CELLS) return noMaze;
  const isClean = grid.fit >= CLEAN.fit && grid.doubt < CLEAN.doubt && grid.isEvenlyInked;
  const isWalled = isFramed(grid);
  if (!isWalled && (!isClean || grid.unit === 'rooms' || isPattern(grid))) return noMaze;
  if (grid.unit === 'rooms' && !(yield* hasRoomsAndWalls(grid))) return noMaze;

  const hasRoute = yield* hasRoutedEnds(grid);
  const needed = cornersNeeded(grid, isClean, isWalled && hasRoute);
  if ((yield* countCorners(grid, needed)) < needed) return noMaze;
  if (!hasRoute && !(yield* isFloorJoined(grid))) return noMaze;
  if (!isWalled) return field;

  const isMoated = hasMoat(grid);
  // The edge of a sheet is no outer wall, and any lines on it are thin passages in its negative.
  const isSheet = grid.unit === 'rooms' && grid.cells.length > MOST_CELLS_IN_A_MOAT;
  if (isMoated && (isSheet || grid.hasThinPassages)) return noMaze;
  const mayBeNegative = !hasRoute && (isMoated || openingsOf(grid).length > 0);
  const hasTwoInks = !grid.isEvenlyInked && grid.pitch >= SMALLEST_PURE_CELL;
  if (mayBeNegative || hasTwoInks || grid.hasThinPassages) return doubtfulMaze;
  return hasRoute ? mazeWithRoute : maze;
}
