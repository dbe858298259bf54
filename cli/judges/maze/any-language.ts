import type { MazeCases } from '../../../components/classroom/maze-checks.js';
import type { Check } from '../../../components/classroom/report/marks.js';
import { finish } from '../../../components/common/engine/task.js';
import type { Maze } from '../../../components/maze-solver/engine/maze.js';
import { formatMaze } from '../../../components/maze-solver/formats/stored.js';
import { judging } from '../../../components/maze-solver/judge/routes.js';
import type { Command } from '../../command/parse-command.js';
import { withProgram, type Launch, type Printout } from '../../command/program.js';
import type { ExerciseJudge } from '../exercise-judge.js';

/** For each maze. It includes starting the program, which for Java means compiling it. */
const USUAL_LIMIT_MS = 10_000;
/** Once a program has run out of time it has this long, or thrice its slowest answer. */
const RUNAWAY_LIMIT_MS = 2000;

const inputFor = (maze: Maze) => `${maze.width} ${maze.height}\n${formatMaze(maze)}`;

/** Blank lines at the end are dropped, but where the start is the end a blank line is the route. */
function lastLineOf(output: string, { startPoint, endPoint }: Maze): string {
  const text = startPoint.equals(endPoint) ? output.replace(/\n$/, '') : output.trimEnd();
  return text.slice(text.lastIndexOf('\n') + 1);
}

function checkRun(cases: MazeCases, index: number, { ending, output, problem }: Printout): Check {
  const { maze } = cases.all[index];
  const answer = ending === 'exited' ? lastLineOf(output, maze) : ['no answer'];
  const attempt = finish(judging(maze, answer, cases.assignment.shortest));
  const check = cases.checkOf({ ...cases.all[index], attempt }, index);
  if (ending !== 'exited') return failed(check, ending === 'timeout' ? ending : 'threw', problem);
  if (!check.passed && output.trim() === '') {
    return failed(check, 'not-a-route', 'The program printed nothing.');
  }
  return check;
}

function failed(check: Check, verdict: string, message: string): Check {
  const persian = check.persian && { ...check.persian, message };
  return { ...check, verdict, message, persian };
}

async function checkProgram(launch: Launch, cases: MazeCases, signal: AbortSignal) {
  const limit = cases.assignment.timeLimit ?? USUAL_LIMIT_MS;
  const checks: Check[] = [];
  let slowest = 0;
  for (const [index, { maze }] of cases.all.entries()) {
    const isRunaway = checks.some(({ verdict }) => verdict === 'timeout');
    const shorter = Math.max(RUNAWAY_LIMIT_MS, Math.ceil(3 * slowest));
    const timeLimit = isRunaway ? Math.min(limit, shorter) : limit;
    const began = performance.now();
    const run = await launch({ input: inputFor(maze), timeLimit, signal });
    if (run.ending !== 'timeout') slowest = Math.max(slowest, performance.now() - began);
    checks.push(checkRun(cases, index, run));
  }
  return checks;
}

/** Marks programs that read a maze on standard input and print a route. */
export function anyLanguageJudge(cases: MazeCases, command: Command): ExerciseJudge {
  return {
    mark: (handIn, signal) =>
      withProgram(command, handIn, (launch) => checkProgram(launch, cases, signal)),
    close: () => Promise.resolve(),
  };
}
