import type { Task } from '../../common/engine/task.js';
import { fewestMoves } from '../engine/search/shortest-route.js';
import type { Walk } from '../engine/walk.js';
import { judge, type Attempt } from './attempt.js';

/** Scores a walk that has reached the end. */
export function* scoring({ maze, route, moves }: Walk): Task<Attempt> {
  const shortest = yield* fewestMoves(maze);
  return judge({ maze, answer: [...route], details: { by: 'player', shortest, moves } });
}
