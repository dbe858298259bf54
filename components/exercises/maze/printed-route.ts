// The maze exercise for a whole program, which reads a maze and prints a route.
import type { Maze } from '../../maze-solver/engine/maze.js';
import { formatMaze } from '../../maze-solver/formats/stored.js';
import { readRoute } from '../../maze-solver/judge/routes.js';
import type { Execution, Solution } from '../../maze-solver/judge/solution.js';
import { metLimit, type Printout, type Run } from '../../runners/program.js';

const inputFor = (maze: Maze) => `${maze.width} ${maze.height}\n${formatMaze(maze)}`;

/** Blank lines at the end are dropped, but where the start is the end a blank line is the route. */
function lastLineOf(output: string, { startPoint, endPoint }: Maze): string {
  const text = startPoint.equals(endPoint) ? output.replace(/\n$/, '') : output.trimEnd();
  return text.slice(text.lastIndexOf('\n') + 1);
}

function executionOf(printout: Printout, maze: Maze): Execution {
  const { ending, output, problem, used } = printout;
  if (ending !== 'exited') {
    const code = ending === 'timeout' ? 'timeout' : 'threw';
    return { failure: { code }, problem, used, isRunaway: metLimit(printout) };
  }
  const isSilent = output.trim() === '' && !maze.startPoint.equals(maze.endPoint);
  if (isSilent) return { problem: { code: 'program-silent' }, used };
  return { answer: readRoute(lastLineOf(output, maze)), used };
}

export function printingSolution(run: Run): Solution {
  return {
    dialects: ['statement'],
    run: async (maze, _dialect, share) =>
      executionOf(await run({ input: inputFor(maze), share }), maze),
  };
}
