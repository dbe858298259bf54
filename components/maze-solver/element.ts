import { cardStyles } from '../common/card-styles.js';
import type { PuzzleError } from '../common/engine/errors.js';
import { optionalText } from '../common/inputs.js';
import type { Languages } from '../common/language.js';
import {
  PlayableElement,
  seedSetting,
  type PlaybackDetail,
} from '../common/playback/playable-element.js';
import type { Player } from '../common/playback/player.js';
import { input, type ErrorDetail } from '../common/puzzle-element.js';
import { theme } from '../common/theme.js';
import { unattended } from './aborting.js';
import type { Outcome } from './engine/attempt.js';
import type { Dialect } from './engine/dialect.js';
import { formatMaze } from './engine/formats/index.js';
import type { GeneratorName } from './engine/generators/index.js';
import { runInBestDialect } from './engine/grade.js';
import type { Maze } from './engine/maze.js';
import type { Point } from './engine/point.js';
import { readProgram } from './engine/program.js';
import type { Algorithm } from './engine/search/index.js';
import { scoring, solving } from './engine/solving.js';
import { mazeToSvg } from './engine/svg.js';
import type { GradeOptions, Report } from './grader.js';
import type { Work } from './lab.js';
import { fa } from './persian-strings.js';
import { Sandbox } from './sandbox/sandbox.js';
import { mazeSettings, type Mode } from './settings.js';
import { en, type MazeStrings } from './strings.js';
import { styles } from './styles.js';
import { renderCard } from './view/card.js';
import { outcomeOf, reportOf } from './wording.js';
import { Workbench } from './workbench.js';

export type { CaseOutcome, GradeOptions, Report } from './grader.js';
export type { Outcome };

export interface MazeSolverEvents {
  'maze-load': CustomEvent<{ width: number; height: number }>;
  'maze-change': CustomEvent<{ maze: Maze }>;
  'maze-settings': CustomEvent<{ algorithm: Algorithm; mode: Mode }>;
  'maze-result': CustomEvent<Outcome>;
  'maze-playback': CustomEvent<PlaybackDetail>;
  'maze-error': CustomEvent<ErrorDetail>;
}

declare global {
  interface HTMLElementTagNameMap {
    'maze-solver': MazeSolver;
  }
  interface GlobalEventHandlersEventMap extends MazeSolverEvents {}
}

const USUAL_CONTROLS = ['generate', 'solve', 'algorithm', 'mode', 'timeline', 'export'];

/**
 * Generates, solves and replays mazes, and runs and grades a student's `solveMaze`.
 *
 * @tag maze-solver
 *
 * @slot solution - A `<textarea>`, or anything with a `value`, that Run and Grade read.
 *
 * @fires {CustomEvent<{width: number, height: number}>} maze-load - A maze was read or generated.
 * @fires {CustomEvent<{maze: Maze}>} maze-change - The user finished an edit, undid one or opened a file.
 * @fires {CustomEvent<{algorithm: Algorithm, mode: Mode}>} maze-settings - The user chose an algorithm or a mode.
 * @fires {CustomEvent<Outcome>} maze-result - A solve, a run or a walk ended. Grading and live re-solves fire none.
 * @fires {CustomEvent<{state: 'playing' | 'paused' | 'ended'}>} maze-playback - The player changed state.
 * @fires {CustomEvent<{code: string, message: string}>} maze-error - An input or a file was refused, or there is no sandbox.
 *
 * @csspart toolbar - The row with Generate, Solve, the algorithm and the mode.
 * @csspart generate - The Generate button's box.
 * @csspart solve - The Solve button's box.
 * @csspart algorithm - The algorithm list's box.
 * @csspart mode - The mode list's box.
 * @csspart board - The box of the canvas.
 * @csspart zoom - The zoom buttons, which show when the cells are small.
 * @csspart help - The line that explains the mode.
 * @csspart progress - The progress bar of long work.
 * @csspart result - The figures, verdict, key and console together.
 * @csspart verdict - The sentence about the latest attempt.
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
 * @cssprop [--maze-max-height=70vh] - The greatest height of the board.
 */
export class MazeSolver extends PlayableElement<MazeStrings> {
  static override readonly styles = [theme, cardStyles, styles];
  static override readonly strings: Languages<MazeStrings> = { en, fa };

  /**
   * The maze as text, in which `/` may part rows, or a `Maze`.
   * @attr
   */
  @input(mazeSettings.maze) maze: string | Maze | undefined;

  /**
   * The address of a maze file, used when there is no `maze`.
   * @attr
   */
  @input(optionalText) src: string | undefined;

  /**
   * The width of a generated maze in cells, walls included: 5 to 4,096. The default is 21.
   * @attr
   */
  @input(mazeSettings.cols) cols!: number;

  /**
   * The height of a generated maze, likewise.
   * @attr
   */
  @input(mazeSettings.rows) rows!: number;

  /**
   * Any text or number. With none, one is drawn.
   * @attr
   */
  @input(seedSetting) seed!: string | number;

  /**
   * `backtracker` (the default), `wilson`, `kruskal`, `prim` or `division`.
   * @attr
   */
  @input(mazeSettings.generator) generator!: GeneratorName;

  /**
   * The share of dead ends to open, from 0 (the default) to 1.
   * @attr
   */
  @input(mazeSettings.braid) braid!: number;

  /**
   * `"x,y"` with y upward, in place of the maze's own start.
   * @attr
   */
  @input(mazeSettings.start) start: string | Point | undefined;

  /**
   * `"x,y"` with y upward, in place of the maze's own end.
   * @attr
   */
  @input(mazeSettings.end) end: string | Point | undefined;

  /**
   * The symbols that are walls in a file.
   * @attr
   */
  @input(optionalText) wall: string | undefined;

  /**
   * `bfs` (the default), `dfs`, `astar`, `greedy`, `bidirectional` or `wall-follower`.
   * @attr
   */
  @input(mazeSettings.algorithm) algorithm!: Algorithm;

  /**
   * `view` (the default), `edit` or `play`.
   * @attr
   */
  @input(mazeSettings.mode) mode!: Mode;

  /**
   * `auto` (the default), `statement`, `mutating` or `starter`.
   * @attr
   */
  @input(mazeSettings.dialect) dialect!: Dialect | 'auto';

  /**
   * The milliseconds that a solution has for each maze. The default is 2,000.
   * @attr time-limit
   */
  @input(mazeSettings.timeLimit) timeLimit!: number;

  protected readonly errorEvent = 'maze-error';

  readonly #bench: Workbench = new Workbench(this, this.emit, (walk) => {
    const work = this.#bench.lab.sliced(() => scoring(walk));
    unattended(this.#attempt(work, 'final'));
  });
  #sandboxError?: PuzzleError;

  /** The maze that is shown, or `null` if there has been no good one. */
  get current(): Maze | null {
    return this.#bench.source.maze ?? null;
  }

  /** Draws a new seed and shows the maze that it gives. */
  generate(): Promise<Maze> {
    return this.#bench.source.generate();
  }

  /** Solves the maze with `algorithm` and starts the replay. */
  solve(): Promise<Outcome> {
    const { algorithm } = this;
    return this.#attempt(this.#bench.lab.sliced((maze) => solving(maze, algorithm)));
  }

  /** Runs the text of a solution.js on the maze, in a sandbox, and starts the replay. */
  run(source: string): Promise<Outcome> {
    const program = this.#programOf(source);
    const limit = this.timeLimit;
    const work: Work = (maze, signal) => {
      const sandbox = new Sandbox(program, { limit, signal });
      return runInBestDialect(sandbox.run, maze, program.dialects).finally(sandbox.close);
    };
    return this.#watchSandbox(this.#attempt(work));
  }

  /** Runs the text of a solution.js on a set of cases. Calls wait their turn. */
  async grade(source: string, options: GradeOptions = {}): Promise<Report> {
    const grading = this.#bench.grader.grade(this.#programOf(source), options);
    return reportOf(await this.#watchSandbox(grading), this.t);
  }

  /** The maze in the text form that `maze` reads back. */
  toText(): string {
    return formatMaze(this.#bench.source.require());
  }

  /** The maze, and the latest route if there is one, as an SVG document. */
  toSVG(): string {
    const { source, lab } = this.#bench;
    return mazeToSvg(source.require(), lab.attempt?.cells);
  }

  protected get problem(): PuzzleError | undefined {
    return this.inputs.fault ?? this.#bench.source.error ?? this.#sandboxError;
  }

  protected get player(): Player {
    this.#bench.refresh();
    return this.#bench.lab.player;
  }

  protected get usualControls(): string[] {
    const hasSolution = this.querySelector('[slot=solution]');
    return hasSolution ? [...USUAL_CONTROLS, 'run', 'grade'] : USUAL_CONTROLS;
  }

  #programOf(source: unknown) {
    return readProgram(optionalText(source) ?? '', this.dialect);
  }

  async #attempt(work: Work, how: 'replay' | 'final' = 'replay'): Promise<Outcome> {
    this.#bench.refresh();
    const outcome = outcomeOf(await this.#bench.lab.perform(work, how), this.t);
    this.emit('maze-result', outcome);
    return outcome;
  }

  async #watchSandbox<Result>(work: Promise<Result>): Promise<Result> {
    this.#sandboxError = undefined;
    try {
      return await work;
    } catch (error) {
      const failure = error as PuzzleError;
      if (failure.code === 'sandbox-unavailable') this.#sandboxError = failure;
      this.requestUpdate();
      throw error;
    }
  }

  protected override report(): void {
    const { source, lab } = this.#bench;
    source.report();
    super.report();
    if (!lab.isUntried) return;
    // On an exercise page, a live re-solve would give the answer away.
    const isExercise = (this.shows('run') || this.shows('grade')) && !this.shows('solve');
    if (this.mode === 'edit' && !isExercise) lab.solveLive();
    else if (this.mode === 'view' && this.autoplay) unattended(this.solve());
  }

  protected override render() {
    this.#bench.refresh();
    return renderCard({
      host: this,
      bench: this.#bench,
      t: this.t,
      emit: this.emit,
      shows: (group) => this.shows(group),
      problem: this.renderProblem(),
    });
  }
}
