import type { RunJob } from '../../../common/engine/job.js';
import type { Maze } from '../../engine/maze.js';
import type { Dialect } from '../outcome.js';
import type { Execution, Solution } from '../solution.js';
import { errorHint } from './error-hints.js';
import { Listener } from './listener.js';
import { readProgram, type Program } from './program.js';

/**
 * Runs a solution.js once, from fresh state, and judges nothing. `share` is how much of its time
 * limit the program may have: 1, or a tenth once it has shown itself to be a runaway.
 */
export type Executor = (
  program: Program,
  maze: Maze,
  dialect: Dialect,
  share: number,
) => Promise<Execution>;

/** For workers that host the runtime. `limit` is the milliseconds for each maze. */
export function executorOver(runJob: RunJob, limit: number): Executor {
  return (program, maze, dialect, share) =>
    runJob(new Listener(program, maze, dialect, Math.ceil(limit * share)));
}

/** The text of a solution.js, as the judge wants it. */
export function javascriptSolution(
  source: string,
  dialect: Dialect | 'auto',
  execute: Executor,
): Solution {
  const program = readProgram(source, dialect);
  const { dialects, refusal, unusedNeighbourLine: line } = program;
  return {
    dialects,
    run: async (...request) => (refusal ? { failure: refusal } : execute(program, ...request)),
    sourceHint: line ? { code: 'hint-neighbour-unused', params: { line } } : undefined,
    errorHint: (attempt, seen) => errorHint(attempt, seen, program),
  };
}
