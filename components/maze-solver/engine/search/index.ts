import type { Task } from '../../../common/engine/task.js';
import type { Maze } from '../maze.js';
import { Recorder, type Search } from './recorder.js';
import { Sweep, type Ranking } from './sweep.js';
import { follow, reverse } from './trail.js';
import { wallFollower } from './wall-follower.js';

/** The first is the default. */
export const ALGORITHMS = [
  'bfs',
  'dfs',
  'astar',
  'greedy',
  'bidirectional',
  'wall-follower',
] as const;
export type Algorithm = (typeof ALGORITHMS)[number];

const PAUSE_MASK = 0x7fff;

const rankings: Record<Exclude<Algorithm, 'wall-follower'>, Ranking> = {
  bfs: (rank) => rank + 1,
  dfs: () => 0,
  astar: (rank, before, after) => rank + 1 + after - before,
  greedy: (_rank, _before, after) => after,
  bidirectional: (rank) => rank + 1,
};

/** Runs a search and records it for replay. */
export function* search(maze: Maze, algorithm: Algorithm): Task<Search> {
  if (algorithm === 'wall-follower') return yield* wallFollower(maze);
  const { grid } = maze;
  const start = grid.cellAt(maze.startPoint);
  const end = grid.cellAt(maze.endPoint);
  const recorder = new Recorder(grid);
  const forward = new Sweep(grid, start, end, rankings[algorithm]);
  const backward = new Sweep(grid, end, start, rankings[algorithm]);
  const trace = () => {
    const own = forward.trail;
    const trail =
      algorithm === 'bidirectional' ? own.map((way, cell) => way || backward.trail[cell]) : own;
    return { ...recorder.trace(), trail };
  };

  // Two breadth-first sweeps first meet on a route at most one move too long. On a grid, routes
  // differ by an even number of moves, so it is a shortest one.
  for (let work = 1; ; work++) {
    const cell = (algorithm === 'bidirectional' && work % 2 === 0 ? backward : forward).advance();
    if (!cell) return { trace: trace(), route: null };
    recorder.visit(cell);
    if (forward.trail[cell] && (cell === end || backward.trail[cell])) {
      yield* reverse(grid, forward.trail, cell, start, backward.trail);
      return { trace: trace(), route: yield* follow(grid, backward.trail, start, end) };
    }
    if (!(work & PAUSE_MASK)) yield recorder.progress;
  }
}
