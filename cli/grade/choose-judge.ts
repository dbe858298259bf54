import { MazeCases, type MazeTerms } from '../../components/classroom/maze-checks.js';
import { JAVASCRIPT_MAZE, programFor, WEB_PAGE } from '../../components/classroom/roster/wanted.js';
import type { Wanted } from '../../components/classroom/roster/wanted.js';
import { parseCommand } from '../command/parse-command.js';
import { brickJudge } from '../judges/brick/index.js';
import { UsageError, type ExerciseJudge } from '../judges/exercise-judge.js';
import { anyLanguageJudge } from '../judges/maze/any-language.js';
import { javascriptJudge } from '../judges/maze/javascript.js';

export interface JudgeChoice {
  readonly wanted: Wanted;
  /** Is put off until the class has been read, since it may start a browser. */
  readonly start: () => ExerciseJudge | Promise<ExerciseJudge>;
}

export function chooseJudge(terms: MazeTerms, commandText?: string): JudgeChoice {
  const { seed, assignment } = terms;
  const { exercise, timeLimit } = assignment;
  if (exercise === 'treasure') {
    if (commandText !== undefined) {
      throw new UsageError('The treasure is a web page, so it takes no --command.');
    }
    // Loaded on demand, since it brings the browser's driver.
    const start = async () =>
      (await import('../judges/treasure/index.js')).treasureJudge({ seed, timeLimit });
    return { wanted: WEB_PAGE, start };
  }
  if (commandText === undefined) {
    if (exercise === 'brick') {
      throw new UsageError('Brick needs --command, such as --command "java {file}".');
    }
    return { wanted: JAVASCRIPT_MAZE, start: () => javascriptJudge(new MazeCases(terms)) };
  }
  const command = parseCommand(commandText);
  return {
    wanted: programFor(exercise, commandText),
    start: () =>
      exercise === 'brick'
        ? brickJudge({ command, seed, timeLimit })
        : anyLanguageJudge(new MazeCases(terms), command),
  };
}
