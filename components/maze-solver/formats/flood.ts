import type { Task } from '../../common/engine/task.js';
import { WALL, type Cells } from './floor-plan.js';

const CELLS_BETWEEN_PAUSES = 50_000;

/**
 * Visits the cells that can be reached from `start`, nearest first, and gives the first that
 * `isGoal` accepts. Each cell that it reaches becomes a wall, so give it a copy.
 */
export function* flood(
  { width, cells }: Cells,
  start: number,
  isGoal: (cell: number) => boolean,
): Task<number | undefined> {
  let frontier: number[] = [];
  let visited = 0;
  const reach = (cell: number) => {
    if (cell < 0 || cell >= cells.length || cells[cell] === WALL) return;
    cells[cell] = WALL;
    frontier.push(cell);
  };
  reach(start);
  while (frontier.length) {
    const reached = frontier;
    frontier = [];
    for (const cell of reached) {
      if (isGoal(cell)) return cell;
      reach(cell - width);
      if (cell % width > 0) reach(cell - 1);
      if (cell % width < width - 1) reach(cell + 1);
      reach(cell + width);
      if (++visited % CELLS_BETWEEN_PAUSES === 0) yield visited / cells.length;
    }
  }
  return undefined;
}

/** Of the cells that `isGoal` accepts, the one that is fewest moves from `start`, if any is. */
export function nearest(plan: Cells, start: number, isGoal: (cell: number) => boolean) {
  return flood({ ...plan, cells: plan.cells.slice() }, start, isGoal);
}
