// Attempts that run no student's code: our own searches', and a person's walk.
import type { Task } from '../../common/engine/task.js';
import type { Maze } from '../engine/maze.js';
import { search, type Algorithm } from '../engine/search/index.js';
import { fewestMoves } from '../engine/search/shortest-route.js';
import type { Walk } from '../engine/walk.js';
import { judge, type Attempt } from './attempt.js';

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
