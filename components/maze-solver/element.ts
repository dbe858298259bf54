import { included, type Features } from '../common/features.js';
import type { Languages } from '../common/language.js';
import { AskPanel } from './ask/panel.js';
import * as figures from './figures/index.js';
import * as pictures from './files/pictures.js';
import * as readers from './files/read-maze.js';
import { MazeBehaviour, type MazeModules } from './behaviour.js';
import * as solutions from './controllers/solution-runner.js';
import { Editor } from './tools/editor.js';
import { Walker } from './tools/walker.js';
import { en, type MazeStrings } from './translations/en.js';
import { fa } from './translations/fa.js';

export type { CaseOutcome, GradeOptions, MazeSolverEvents, Outcome, Report } from './behaviour.js';

declare global {
  interface HTMLElementTagNameMap {
    'maze-solver': MazeSolver;
  }
}

/**
 * Generates, solves and replays mazes, and runs and grades a student's `solveMaze`.
 *
 * @tag maze-solver
 *
 * @slot solution - A `<textarea>`, or anything with a `value`, that Run and Grade read.
 *
 * @fires {CustomEvent<{width: number, height: number}>} maze-load - A maze was read or generated.
 * @fires {CustomEvent<{maze: Maze}>} maze-change - The user’s own maze changed: by an edit, Undo, an opened file, or a new `start` or `end`.
 * @fires {CustomEvent<{algorithm: Algorithm, mode: Mode}>} maze-settings - The user chose an algorithm or a mode.
 * @fires {CustomEvent<Outcome>} maze-result - A solve, a run, a replayed route or a walk ended. Grading and live re-solves fire none.
 * @fires {CustomEvent<Report>} maze-grade - A grading ended.
 * @fires {CustomEvent<{state: 'playing' | 'paused' | 'ended'}>} maze-playback - The player changed state.
 * @fires {CustomEvent<{code: string, message: string}>} maze-error - An input or a file was refused, or a feature or the sandbox is unavailable.
 *
 * @csspart toolbar - The row with Generate, Solve, the algorithm and the mode.
 * @csspart generate - The Generate button's box.
 * @csspart carve - The Carve button's box.
 * @csspart solve - The Solve button's box.
 * @csspart algorithm - The algorithm list's box.
 * @csspart mode - The mode list's box.
 * @csspart found - The line that says what a picture or a table of walls was read as.
 * @csspart ask - The panel that asks about an opened file whose symbols or ends are unclear.
 * @csspart preview - The picture of that file.
 * @csspart legend - The list of its symbols.
 * @csspart board - The box of the canvas.
 * @csspart zoom - The zoom buttons, which show when the cells are small.
 * @csspart help - The line that explains the mode.
 * @csspart rating - The stars that a walk earns.
 * @csspart progress - The progress bar of long work.
 * @csspart result - The figures, verdict, key and console together.
 * @csspart verdict - The sentence about the latest attempt.
 * @csspart hint - The likely cause of a solution's failure.
 * @csspart note - Each remark on a solution that is no failure.
 * @csspart outdated - The line that says that a verdict or mark is for earlier code.
 * @csspart graded-code - The code that a mark is for.
 * @csspart directions - The arrows, with their label and Copy.
 * @csspart key - The route's arrows.
 * @csspart console - What a solution logged.
 * @csspart export - The row of save buttons.
 * @csspart mark - The mark of a graded solution.
 * @csspart report - The table of graded cases.
 *
 * @cssprop --maze-wall - The colour of walls.
 * @cssprop --maze-floor - The colour of open cells.
 * @cssprop --maze-visited - The colour of visited cells.
 * @cssprop --maze-frontier - The colour of the frontier.
 * @cssprop --maze-probed - The colour of walls that a solution probed.
 * @cssprop --maze-route - The colour of the route and the cursor.
 * @cssprop --maze-start - The colour of the start.
 * @cssprop --maze-end - The colour of the end.
 * @cssprop --maze-fault - The colour of a faulty step.
 * @cssprop --maze-heat-near - The heat map's colour at the start.
 * @cssprop --maze-heat-far - The heat map's colour furthest from it.
 * @cssprop [--maze-max-height=70vh] - The greatest height of the board.
 */
export class MazeSolver extends MazeBehaviour {
  static override readonly strings: Languages<MazeStrings> = { en, fa };

  /** @internal */
  protected openFeatures(): Features<MazeModules> {
    return included({
      readers,
      pictures,
      asking: AskPanel,
      figures,
      editing: Editor,
      walking: Walker,
      solutions,
    });
  }
}
