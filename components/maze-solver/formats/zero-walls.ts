import { borderOf } from './border.js';
import type { Draft } from './draft.js';
import { cellOf, chooseEnds, type Ends } from './ends.js';
import { ONE, OPEN, WALL } from './legend.js';
import { nearest } from './nearest.js';

/** So few ones are an obstacle in a field, not the passages of a maze. */
const FEW_CELLS = 3;

function hasRoute(draft: Draft, { start, end }: Ends): boolean {
  const goal = cellOf(draft, end);
  return nearest(draft, cellOf(draft, start), (cell) => cell === goal) !== undefined;
}

/**
 * True for a grid of 0 and 1 that makes sense only if 0 is the wall. A maze may well have no
 * route, so its border or its ends must point that way too.
 */
export function seemsToHaveZeroWalls(draft: Draft, ends: Ends): boolean {
  const { cells } = draft;
  if (!cells.includes(ONE) || !cells.includes(OPEN) || cells.includes(WALL)) return false;
  const border = borderOf(draft);
  const ones = border.filter((cell) => cells[cell] === ONE).length;
  const isOnOne = [ends.start, ends.end].some((point) => cells[cellOf(draft, point)] === ONE);
  const hasBorderOfZeros = ends.areOpenings ? 2 * ones < border.length : !ones;
  if (!isOnOne && !hasBorderOfZeros) return false;
  // An outer wall of zeros reads as a way round the maze, so a route proves nothing there.
  const isWalledIn = !ones && cells.reduce((sum, kind) => sum + +(kind === ONE), 0) > FEW_CELLS;
  if (!isWalledIn && hasRoute(draft, ends)) return false;

  const swap = (kind: number) => (kind === ONE ? OPEN : kind === OPEN ? ONE : kind);
  const inverse = { ...draft, cells: cells.map(swap) };
  // Walls and openings take turns round the border, so the inverse has two openings as well.
  return hasRoute(inverse, ends.areOpenings ? chooseEnds(inverse, {}) : ends);
}
