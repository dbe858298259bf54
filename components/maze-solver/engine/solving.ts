import type { Task } from '../../common/engine/task.js';
import { judge, type Attempt } from './attempt.js';
import type { Maze } from './maze.js';
import { search, type Algorithm } from './search/index.js';
import { shortestRoute } from './search/shortest-route.js';
import type { Walk } from './walk.js';

export function* fewestMoves(maze: Maze): Task<number | null> {
  return (yield* shortestRoute(maze))?.length ?? null;
}

/** Solves a maze with one of our own searches, keeping what is needed to replay it. */
export function* solving(maze: Maze, algorithm: Algorithm): Task<Attempt> {
  const { trace, route } = yield* search(maze, algorithm);
  const shortest = algorithm === 'bfs' ? (route?.length ?? null) : yield* fewestMoves(maze);
  const visited = trace.order.length;
  return judge({ maze, trace, answer: route, details: { by: 'solver', shortest, visited } });
}

/** Scores a walk that has reached the end. */
export function* scoring({ maze, route, moves }: Walk): Task<Attempt> {
  const shortest = yield* fewestMoves(maze);
  return judge({ maze, answer: [...route], details: { by: 'player', shortest, moves } });
}
