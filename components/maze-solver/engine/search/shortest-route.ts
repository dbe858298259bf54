import { finish, type Task } from '../../../common/engine/task.js';
import type { Direction } from '../direction.js';
import type { Maze } from '../maze.js';
import { Sweep } from './sweep.js';
import { retrace } from './trail.js';

/** `solveMaze` as a task. */
export function* shortestRoute({ grid, startPoint, endPoint }: Maze): Task<Direction[] | null> {
  const start = grid.cellAt(startPoint);
  const end = grid.cellAt(endPoint);
  const sweep = new Sweep(grid, start, end, (rank) => rank + 1);
  for (let work = 1, cell; (cell = sweep.advance()); work++) {
    if (cell === end) return retrace(grid, sweep.trail, start, end);
    if (!(work & 0xffff)) yield work / grid.walls.length;
  }
  return null;
}

/** A shortest route from the maze's start to its end, or null if there is none. */
export function solveMaze(maze: Maze): Direction[] | null {
  return finish(shortestRoute(maze));
}
