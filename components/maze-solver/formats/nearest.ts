import type { Draft } from './draft.js';
import { WALL } from './legend.js';

/** Of the cells that `isGoal` accepts, the one that is fewest moves from `start`, if any is. */
export function nearest(
  { width, cells }: Draft,
  start: number,
  isGoal: (cell: number) => boolean,
): number | undefined {
  const unseen = cells.slice();
  let frontier: number[] = [];
  const visit = (cell: number) => {
    // A cell above or below the maze reads as undefined, which fails the test.
    if (!(unseen[cell] < WALL)) return;
    unseen[cell] = WALL;
    frontier.push(cell);
  };
  visit(start);
  while (frontier.length) {
    const reached = frontier;
    frontier = [];
    for (const cell of reached) {
      if (isGoal(cell)) return cell;
      visit(cell - width);
      if (cell % width > 0) visit(cell - 1);
      if (cell % width < width - 1) visit(cell + 1);
      visit(cell + width);
    }
  }
  return undefined;
}
