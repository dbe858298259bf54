import type { PropertyValues } from 'lit';
import { unattended } from '../common/aborting.js';
import { cardStyles } from '../common/card-styles.js';
import type { PuzzleError } from '../common/engine/errors.js';
import type { Features } from '../common/features.js';
import { drawSeed, type PlaybackDetail } from '../common/playback/playable-element.js';
import type { Player } from '../common/playback/player.js';
import type { ErrorDetail } from '../common/puzzle-element.js';
import { theme } from '../common/theme.js';
import { askStyles } from './ask/styles.js';
import { MazeAttributes } from './attributes.js';
import { Board, type Painter } from './board/board.js';
import { stillScene } from './board/scene.js';
import { AutoReplay, type Figures } from './controllers/auto-replay.js';
import { EditorPort } from './controllers/editor-port.js';
import { MazeLoader, RECIPE } from './controllers/maze-loader.js';
import type { ReadingModules } from './controllers/maze-maker.js';
import { Replayer, showingOf } from './controllers/replayer.js';
import { Submissions, type ShownAttempt } from './controllers/submissions.js';
import type { GradeOptions } from './controllers/terms-reader.js';
import type { Direction } from './engine/direction.js';
import type { Maze } from './engine/maze.js';
import type { Algorithm } from './engine/search/index.js';
import { mazeToSvg, type SvgOptions } from './engine/svg.js';
import type { Walk } from './engine/walk.js';
import { formatMaze } from './formats/stored.js';
import { outcomeOf } from './judge/attempt.js';
import type { Outcome } from './judge/outcome.js';
import type { CaseOutcome, Report } from './judge/report.js';
import { scoring } from './judge/built-in.js';
import { MazeDocument } from './model/maze-document.js';
import type { Mode } from './settings.js';
import { styles } from './styles.js';
import { Toolbox, type ToolModules } from './tools/toolbox.js';
import type { MazeTranslate } from './translations/en.js';
import { CardView } from './views/card-view.js';
import type { ViewModules } from './views/parts.js';

export type { CaseOutcome, GradeOptions, Outcome, Report };

export interface MazeSolverEvents {
  'maze-load': CustomEvent<{ width: number; height: number }>;
  'maze-change': CustomEvent<{ maze: Maze }>;
  'maze-settings': CustomEvent<{ algorithm: Algorithm; mode: Mode }>;
  'maze-result': CustomEvent<Outcome>;
  'maze-grade': CustomEvent<Report>;
  'maze-playback': CustomEvent<PlaybackDetail>;
  'maze-error': CustomEvent<ErrorDetail>;
}

declare global {
  interface GlobalEventHandlersEventMap extends MazeSolverEvents {}
}

/** What comes with the element in one build, and on first use in the other. */
export interface MazeModules extends ReadingModules, ToolModules, ViewModules {
  asking: ViewModules['asking'];
  figures: Figures;
}

const USUAL_CONTROLS = ['generate', 'solve', 'algorithm', 'mode', 'timeline', 'export'];

function isExercise(controls: readonly string[]): boolean {
  return (controls.includes('run') || controls.includes('grade')) && !controls.includes('solve');
}

/** What `<maze-solver>` does. `element.ts` gives it every feature, and `lazy.ts` each on demand. */
export abstract class MazeBehaviour extends MazeAttributes {
  static override readonly styles = [theme, cardStyles, styles, askStyles];

  declare protected readonly t: MazeTranslate;
  protected readonly errorEvent = 'maze-error';
  protected readonly controlGroups = [...USUAL_CONTROLS, 'run', 'grade', 'carve'];
  protected readonly mazeFeatures = this.openFeatures();

  readonly #shared = {
    host: this,
    connection: this.connection,
    inputs: this,
    features: this.mazeFeatures,
  };
  readonly #document: MazeDocument = new MazeDocument({
    onChange: () => this.requestUpdate(),
    onEdit: (maze) => {
      this.#mazes.noteEdit();
      this.emit('maze-change', { maze });
    },
  });
  readonly #mazes = new MazeLoader({
    ...this.#shared,
    document: this.#document,
    faultOf: (names) => this.inputs.faultOf(names),
  });
  readonly #replayer = new Replayer({
    ...this.#shared,
    mazes: this.#mazes,
    onPlayback: (state) => this.emit('maze-playback', { state }),
  });
  readonly #submissions = new Submissions({ ...this.#shared, replayer: this.#replayer });
  readonly #autoReplay = new AutoReplay({
    ...this.#shared,
    document: this.#document,
    replayer: this.#replayer,
    isExercise: () => isExercise(this.chosenControls),
    autoplay: () => unattended(this.#conclude(this.#replayer.solve('auto'))),
  });
  readonly #board = new Board(this, this.connection);
  readonly #toolbox = new Toolbox({
    ...this.#shared,
    board: this.#board,
    document: this.#document,
    redraw: () => this.requestUpdate(),
    generate: () => unattended(this.generate()),
    openFile: (file) => this.#mazes.open(file),
    onPick: (point) => this.#replayer.seekTo(point),
    onWalk: (walk) => this.#walked(walk),
  });
  readonly #view: CardView = new CardView({
    ...this.#shared,
    document: this.#document,
    mazes: this.#mazes,
    replayer: this.#replayer,
    submissions: this.#submissions,
    board: this.#board,
    toolbox: this.#toolbox,
    shows: (group) => this.shows(group),
    source: () => this.#source,
    onChoice: () => this.emit('maze-settings', { algorithm: this.algorithm, mode: this.mode }),
  });
  /** @internal */
  readonly editorPort: EditorPort = new EditorPort({
    host: this,
    replayer: this.#replayer,
    present: (source, record) =>
      this.#attempt(source, 'stepped', async (runner, submission, maze) =>
        record(maze, await runner.terms.of(submission), submission.signal),
      ),
  });
  #figurePainter?: Painter;

  /** The maze that is shown, or `null` if there has been no good one. */
  get current(): Maze | null {
    this.takeInputs();
    return this.#document.shown ?? null;
  }

  /** Draws a new seed and shows the maze that it gives. */
  async generate(): Promise<Maze> {
    const fault = this.inputs.faultOf(RECIPE);
    if (fault) throw fault;
    this.seed = drawSeed();
    return this.#mazes.generate();
  }

  /** Solves the maze with `algorithm` and starts the replay. */
  solve(): Promise<Outcome> {
    this.takeInputs();
    return this.#conclude(this.#replayer.solve('asked'));
  }

  /** Replays the making of the generated maze. It resolves as the replay starts. */
  async carve(): Promise<void> {
    this.takeInputs();
    await this.#replayer.start(async (maze, { perform }) => {
      const { carvingReplay } = await this.mazeFeatures.load('figures');
      return { replay: await perform(carvingReplay(maze, this)) };
    }, 'asked');
  }

  /** Runs the text of a solution.js on the maze, in a sandbox, and starts the replay. */
  run(source: string): Promise<Outcome> {
    return this.#attempt(source, 'asked', (runner, submission, maze) =>
      runner.run(submission, maze).then(showingOf),
    );
  }

  /** Judges and replays a route that was made elsewhere: directions, or a text of arrows or `UDLR`. */
  replay(route: readonly Direction[] | string): Promise<Outcome> {
    return this.#attempt(undefined, 'asked', (runner, submission, maze) =>
      runner.judgeRoute(submission, maze, route).then(showingOf),
    );
  }

  /** Runs the text of a solution.js on a set of cases. Calls wait their turn. */
  async grade(source: string, options: GradeOptions = {}): Promise<Report> {
    const word = await this.#submissions.grade(source, options);
    const report = word(await this.readyTranslator());
    this.editorPort.tell(report.source, report.cases);
    this.emit('maze-grade', report);
    return report;
  }

  /** A small solvable maze that a solution fails, as the outcome of a case, or `null`. */
  async smallestFailure(source: string): Promise<CaseOutcome | null> {
    const found = await this.#submissions.findSmallFailure(source);
    return found?.worded(await this.readyTranslator()) ?? null;
  }

  /** Ends the run and the gradings under way, which reject with `aborted`. */
  stop(): void {
    this.#submissions.stop();
  }

  /** The maze in the text form that `maze` reads back. */
  toText(): string {
    return formatMaze(this.current ?? this.#mazes.require());
  }

  /** The maze as an SVG document. Without a `route`, it has the latest one, if there is one. */
  toSVG({ look, route }: SvgOptions = {}): string {
    const maze = this.current ?? this.#mazes.require();
    const latest = this.#replayer.shown?.attempt?.outcome.route;
    return mazeToSvg(maze, { look, route: route === true ? (latest ?? true) : (route ?? latest) });
  }

  protected override get problems(): (PuzzleError | undefined)[] {
    const controllers = [
      this.#mazes,
      this.#autoReplay,
      this.#submissions,
      this.#submissions.runner?.terms,
    ];
    return [...super.problems, ...controllers.map((each) => each?.error)];
  }

  protected get player(): Player {
    this.takeInputs();
    return this.#replayer.player;
  }

  protected get usualControls(): string[] {
    return this.#source === undefined ? USUAL_CONTROLS : [...USUAL_CONTROLS, 'run', 'grade'];
  }

  get #source(): string | undefined {
    const box = this.querySelector<HTMLElement & { value?: string }>('[slot=solution]');
    return box ? (box.value ?? '') : undefined;
  }

  /** There is a maze, with nothing replayed on it and nothing on its way. */
  get #isIdle(): boolean {
    if (!this.current || this.#mazes.loading) return false;
    return !this.#replayer.shown && !this.#replayer.pending;
  }

  protected abstract openFeatures(): Features<MazeModules>;

  protected takeInputs(): void {
    this.#mazes.takeInputs();
    this.#autoReplay.takeInputs();
    if (this.#toolbox.takeMode(this.mode) && this.mode === 'play') this.#replayer.clear();
  }

  protected override announce(): void {
    super.announce();
    const arrival = this.#mazes.takeArrival();
    const maze = this.#document.maze;
    if (maze && arrival) this.emit('maze-load', { width: maze.width, height: maze.height });
    if (maze && arrival === 'own') this.emit('maze-change', { maze });
    if (!this.#isIdle) return;
    this.#autoReplay.start();
    this.#toolbox.tool.idle?.();
  }

  /** `t`, once the strings of the page's language are there. */
  protected readyTranslator(): MazeTranslate | Promise<MazeTranslate> {
    return this.t;
  }

  /** Tries again what a feature was wanted for. */
  protected retryFeatures(): void {
    this.#submissions.error = undefined;
    if (this.#mazes.error) this.#mazes.reload();
  }

  async #conclude(showing: Promise<ShownAttempt>): Promise<Outcome> {
    const { attempt, source } = await showing;
    const outcome = outcomeOf(attempt, (await this.readyTranslator()).phrase);
    if (source !== undefined) this.editorPort.tell(source, [outcome]);
    this.emit('maze-result', outcome);
    return outcome;
  }

  #attempt(...request: Parameters<Submissions['attempt']>): Promise<Outcome> {
    this.takeInputs();
    return this.#conclude(this.#submissions.attempt(...request));
  }

  #walked(walk: Walk): void {
    this.#replayer.clear();
    if (!walk.arrived) return;
    const scored = this.#replayer.start(
      async (_, { perform }) => showingOf(await perform(scoring(walk))),
      'walked',
    );
    unattended(this.#conclude(scored));
  }

  protected override update(changed: PropertyValues): void {
    const isFigure = this.look === 'lines' || Boolean(this.overlay);
    const maze = this.#document.shown;
    const { shown, player } = this.#replayer;
    const scene = shown?.replay.sceneAt(player.position) ?? (maze && stillScene(maze));
    this.#board.scene = scene && (this.#toolbox.tool.adorn?.(scene, Boolean(shown)) ?? scene);
    this.#figurePainter ??= this.mazeFeatures.get('figures')?.figurePainter(this);
    this.#board.painter = isFigure ? this.#figurePainter : undefined;
    super.update(changed);
  }

  protected override render(): unknown {
    const canRetry = this.problems.some((problem) => problem?.code === 'feature-unavailable');
    const retry = canRetry ? () => this.retryFeatures() : undefined;
    return this.#view.render({ messages: this.errorMessages, retry }, this.t);
  }
}
