import { finish, type Task } from '../../../common/engine/task.js';
import type { Direction } from '../direction.js';
import type { Maze } from '../maze.js';
import { follow } from './trail.js';
import { TwoStackSearch } from './two-stack-search.js';

const MOVES_PER_BURST = 4096;
const BURSTS_PER_PAUSE = 64;

/** The most bytes that are kept for the next solve. */
const SPARE_LIMIT = 2 ** 21;

/** Getting fresh memory takes longer than solving a small or open maze. */
let spare: TwoStackSearch | undefined;

/** `solveMaze` as a task. */
export function* shortestRoute({ grid, startPoint, endPoint }: Maze): Task<Direction[] | null> {
  const start = grid.cellAt(startPoint);
  const end = grid.cellAt(endPoint);
  const search = spare ?? new TwoStackSearch();
  // Another solve may begin while this one is paused.
  spare = undefined;

  // Searching from the end leaves a trail that reads forward from the start.
  search.begin(grid, end, start);
  for (let burst = 1; search.advance(MOVES_PER_BURST); burst++) {
    if (burst % BURSTS_PER_PAUSE) continue;
    yield Math.min((burst * MOVES_PER_BURST) / grid.walls.length, 1);
  }
  const { trail, detours } = search;
  const distance = Math.abs(startPoint.x - endPoint.x) + Math.abs(startPoint.y - endPoint.y);
  const route = trail[start]
    ? yield* follow(grid, trail, start, end, distance + 2 * detours)
    : null;

  if (search.byteLength <= SPARE_LIMIT) spare = search;
  return route;
}

/** The length of a shortest route, or null if there is none. */
export function* fewestMoves(maze: Maze): Task<number | null> {
  return (yield* shortestRoute(maze))?.length ?? null;
}

/** A shortest route from the maze's start to its end, or null if there is none. */
export function solveMaze(maze: Maze): Direction[] | null {
  return finish(shortestRoute(maze));
}
