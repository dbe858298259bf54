import { nothing, type PropertyValues } from 'lit';
import { unattended } from '../common/aborting.js';
import { cardStyles } from '../common/card-styles.js';
import { button, renderErrors } from '../common/controls.js';
import type { PuzzleError } from '../common/engine/errors.js';
import { FeatureLoader, type Chunks } from '../common/features.js';
import { nearestLang } from '../common/language.js';
import { drawSeed, type PlaybackDetail } from '../common/playback/playable-element.js';
import type { Player } from '../common/playback/player.js';
import { renderTimeline } from '../common/playback/timeline.js';
import type { ErrorDetail } from '../common/puzzle-element.js';
import { theme } from '../common/theme.js';
import { Board } from './board/board.js';
import { stillScene, type Scene } from './board/scene.js';
import { Attempts, showingOf, type Occasion, type Showing } from './controllers/attempts.js';
import { MazeLoader, RECIPE } from './controllers/maze-loader.js';
import type { Readers } from './controllers/maze-maker.js';
import type {
  GradeOptions,
  SolutionRunner,
  Submission,
  Terms,
} from './controllers/solution-runner.js';
import { Submissions, type Solutions } from './controllers/submissions.js';
import type { Direction } from './engine/direction.js';
import type { Maze } from './engine/maze.js';
import type { Algorithm } from './engine/search/index.js';
import { mazeToSvg } from './engine/svg.js';
import type { Walk } from './engine/walk.js';
import { formatMaze } from './formats/stored.js';
import { outcomeOf, type Attempt } from './judge/attempt.js';
import { scoring } from './judge/built-in.js';
import type { Outcome } from './judge/outcome.js';
import type { CaseOutcome, Report } from './judge/report.js';
import { MazeDocument } from './model/maze-document.js';
import { renderCard, renderSolutionPane } from './panels/card.js';
import { renderResult } from './panels/result.js';
import { renderStage } from './panels/stage.js';
import { renderExport, renderProgress, renderToolbar } from './panels/toolbars.js';
import { MazeSettingsElement } from './settings-element.js';
import type { Mode } from './settings.js';
import { styles } from './styles.js';
import { FEATURES_OF_MODE, Toolbox, type ToolModules } from './tools/toolbox.js';
import type { MazeStrings, MazeTranslate } from './translations/en.js';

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
interface Modules extends ToolModules {
  readers: Readers;
  solutions: Solutions;
  persian: MazeStrings;
}

/** Runs a solution on a maze, and gives what the board is to show of it. */
export type RecordRun = (
  maze: Maze,
  terms: Terms,
  signal: AbortSignal,
) => Promise<Showing & { attempt: Attempt }>;

const USUAL_CONTROLS = ['generate', 'solve', 'algorithm', 'mode', 'timeline', 'export'];

/** All of `<maze-solver>` but the choice of when its features are loaded. */
export abstract class MazeElement extends MazeSettingsElement {
  static override readonly styles = [theme, cardStyles, styles];
  /** @internal */
  declare static readonly chunks: Chunks<Modules>;

  declare protected readonly t: MazeTranslate;
  protected readonly errorEvent = 'maze-error';
  protected readonly controlGroups = [...USUAL_CONTROLS, 'run', 'grade'];

  readonly #features = new FeatureLoader(this, (this.constructor as typeof MazeElement).chunks);
  readonly #shared = {
    host: this,
    connection: this.connection,
    inputs: this,
    features: this.#features,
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
  readonly #attempts = new Attempts({
    ...this.#shared,
    mazes: this.#mazes,
    onPlayback: (state) => this.emit('maze-playback', { state }),
  });
  readonly #submissions = new Submissions(this.#shared);
  readonly #board = new Board(this, this.connection, () => this.#scene);
  readonly #toolbox = new Toolbox(this, this.connection, this.#features, {
    board: this.#board,
    document: this.#document,
    redraw: () => this.requestUpdate(),
    openFile: (file) => this.#mazes.open(file),
    onPick: (point) => this.#attempts.seekTo(point),
    onWalk: (walk) => this.#walked(walk),
  });
  #request?: AbortController;

  /** The maze that is shown, or `null` if there has been no good one. */
  get current(): Maze | null {
    return this.#mazes.shown ?? null;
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
    return this.#conclude(this.#attempts.solve('asked'));
  }

  /** Runs the text of a solution.js on the maze, in a sandbox, and starts the replay. */
  run(source: string): Promise<Outcome> {
    return this.#attemptWith(source, 'asked', async (runner, submission, maze) =>
      showingOf(await runner.run(submission, maze)),
    );
  }

  /** Judges and replays a route that was made elsewhere: directions, or a text of arrows or `UDLR`. */
  replay(route: readonly Direction[] | string): Promise<Outcome> {
    return this.#attemptWith(undefined, 'asked', async (runner, submission, maze) =>
      showingOf(await runner.judgeRoute(submission, maze, route)),
    );
  }

  /**
   * Lets `<solution-editor>` run code its own way, on the same terms, and gives its replay the timeline.
   * @internal
   */
  present(source: string, record: RecordRun): Promise<Outcome> {
    return this.#attemptWith(source, 'stepped', async (runner, submission, maze) =>
      record(maze, await runner.termsOf(submission), submission.signal),
    );
  }

  /** Runs the text of a solution.js on a set of cases. Calls wait their turn. */
  async grade(source: string, options: GradeOptions = {}): Promise<Report> {
    const submission = this.#submissions.of(source, options.signal);
    const word = await this.#submissions.use(submission, (runner) =>
      runner.grade(submission, options),
    );
    const report = word(await this.#translator());
    this.emit('maze-grade', report);
    return report;
  }

  /** A small solvable maze that a solution fails, as the outcome of a case, or `null`. */
  async smallestFailure(source: string): Promise<CaseOutcome | null> {
    return (await this.#findSmallFailure(source))?.worded(await this.#translator()) ?? null;
  }

  /** Ends the run and the gradings under way, which reject with `aborted`. */
  stop(): void {
    this.#attempts.stop();
    this.#submissions.stop();
  }

  /** The maze in the text form that `maze` reads back. */
  toText(): string {
    return formatMaze(this.#mazes.require());
  }

  /** The maze, and the latest route if there is one, as an SVG document. */
  toSVG(): string {
    this.takeInputs();
    return mazeToSvg(this.#mazes.require(), this.#attempts.shown?.attempt?.cells);
  }

  protected get problems(): (PuzzleError | undefined)[] {
    const { error, runner } = this.#submissions;
    return [
      ...this.inputProblems,
      this.#mazes.error,
      error,
      runner?.error,
      ...this.#features.errors,
    ];
  }

  protected get player(): Player {
    this.takeInputs();
    return this.#attempts.player;
  }

  protected get usualControls(): string[] {
    return this.#solutionBox ? this.controlGroups : USUAL_CONTROLS;
  }

  get #solutionBox() {
    return this.querySelector<HTMLTextAreaElement>('[slot=solution]');
  }

  /** Where a solve that nobody asked for would give the answer away. */
  get #isExercise(): boolean {
    return (this.shows('run') || this.shows('grade')) && !this.shows('solve');
  }

  get #isPersian(): boolean {
    return /^fa($|[-_])/.test(nearestLang(this));
  }

  get #scene(): Scene | undefined {
    const maze = this.#document.shown;
    const { shown, player } = this.#attempts;
    const scene = shown?.replay.sceneAt(player.position) ?? (maze && stillScene(maze));
    return scene && (this.#toolbox.tool.adorn?.(scene, Boolean(shown)) ?? scene);
  }

  protected takeInputs(): void {
    this.#attempts.dropStale();
    if (this.#toolbox.takeMode(this.mode) && this.mode === 'play') this.#attempts.clear();
    if (this.#isExercise) this.#attempts.dropUnasked();
  }

  protected override announce(): void {
    // An error's message is to be in the page's language.
    if (!this.#features.isAwaited('persian')) super.announce();
    const arrival = this.#mazes.takeArrival();
    const maze = this.#document.maze;
    if (maze && arrival) this.emit('maze-load', { width: maze.width, height: maze.height });
    if (maze && arrival === 'own') this.emit('maze-change', { maze });
    this.#solveUnasked();
  }

  #solveUnasked(): void {
    this.takeInputs();
    const attempts = this.#attempts;
    const isIdle = this.current && !this.#mazes.loading && !attempts.shown && !attempts.pending;
    if (!isIdle || this.#isExercise) return;
    if (this.mode === 'edit') attempts.solveLive();
    else if (this.mode === 'view' && this.autoplay)
      unattended(this.#conclude(attempts.solve('auto')));
  }

  /** In the page's language, or in English if that cannot be fetched. */
  async #translator(): Promise<MazeTranslate> {
    if (this.#isPersian) await this.#features.load('persian').catch(() => undefined);
    return this.t;
  }

  async #conclude(showing: Promise<{ attempt: Attempt }>): Promise<Outcome> {
    const outcome = outcomeOf((await showing).attempt, (await this.#translator()).phrase);
    this.emit('maze-result', outcome);
    return outcome;
  }

  #attemptWith(
    source: string | undefined,
    occasion: Occasion,
    attempt: (runner: SolutionRunner, submission: Submission, maze: Maze) => ReturnType<RecordRun>,
  ): Promise<Outcome> {
    this.takeInputs();
    const handedIn = this.#submissions.of(source);
    const showing = this.#attempts.start(async (maze, { signal }) => {
      const submission = { ...handedIn, signal };
      return {
        source,
        ...(await this.#submissions.use(submission, (runner) => attempt(runner, submission, maze))),
      };
    }, occasion);
    return this.#conclude(showing);
  }

  #findSmallFailure(source: string, signal?: AbortSignal) {
    const submission = this.#submissions.of(source, signal);
    return this.#submissions.use(submission, (runner) => runner.findSmallFailure(submission));
  }

  /** What the user asks for takes the place of what they asked for before. */
  #newRequest(): AbortSignal {
    this.#request?.abort();
    return (this.#request = new AbortController()).signal;
  }

  #walked(walk: Walk): void {
    this.#attempts.clear();
    if (!walk.arrived) return;
    const scored = this.#attempts.start(
      async (_, { perform }) => showingOf(await perform(scoring(walk))),
      'walked',
    );
    unattended(this.#conclude(scored));
  }

  #choose(algorithm: Algorithm, mode: Mode): void {
    const solveAgain = algorithm !== this.algorithm && mode === 'view' && this.#attempts.isSolving;
    Object.assign(this, { algorithm, mode });
    this.emit('maze-settings', { algorithm, mode });
    if (solveAgain) unattended(this.solve());
  }

  #inspect(attempt: Attempt, source: string): void {
    this.#document.inspect(attempt.maze);
    this.#attempts.stop();
    this.#attempts.show(attempt.maze, { ...showingOf(attempt), source }, 'asked');
    this.#board.scrollIntoView();
  }

  #retry(): void {
    this.#features.retry();
    this.#submissions.error = undefined;
    if (this.#mazes.error) this.#mazes.reload();
  }

  protected override update(changed: PropertyValues): void {
    this.#features.need([
      ...FEATURES_OF_MODE[this.mode],
      ...(this.#isPersian ? (['persian'] as const) : []),
    ]);
    super.update(changed);
  }

  #renderMazePane(scene: Scene | undefined, result: unknown): unknown[] {
    const { t, algorithm, mode } = this;
    const { player, pending } = this.#attempts;
    const hasControls = this.controls !== 'none';
    const busy = this.#mazes.loading ? this.#mazes : pending;
    const canRetry = this.problems.some((problem) => problem?.code === 'feature-unavailable');
    const toolbar = {
      shows: (group: string) => this.shows(group),
      canSolve: Boolean(scene),
      algorithm,
      mode,
      generate: () => unattended(this.generate()),
      solve: () => unattended(this.solve()),
      choose: this.#choose.bind(this),
    };
    const pressKey = (event: KeyboardEvent) => this.#toolbox.pressKey(event);
    return [
      renderToolbar(toolbar, t),
      renderErrors(this.errorMessages),
      canRetry ? button({ label: t('retry'), action: () => this.#retry() }) : nothing,
      scene &&
        renderStage({ board: this.#board, size: scene.maze, mode, hasControls, pressKey }, t),
      busy && renderProgress(busy.progress, t),
      hasControls ? this.#toolbox.tool.renderBar?.(t) : nothing,
      scene && this.shows('timeline') ? renderTimeline(player, t) : nothing,
      result,
      scene && this.shows('export') ? renderExport(this, t) : nothing,
    ];
  }

  #renderFeedback(scene: Scene | undefined) {
    const { attempt, source } = this.#attempts.shown ?? {};
    const showSmallFailure = async (graded: string) => {
      const found = await this.#findSmallFailure(graded, this.#newRequest());
      if (found) this.#inspect(found.attempt, graded);
    };
    const actions = {
      run: scene && attempt?.outcome.by === 'solution' ? { attempt, scene, source } : undefined,
      source: this.#solutionBox?.value,
      showsReport: this.shows('grade'),
      inspect: this.#inspect.bind(this),
      findSmallFailure: (graded: string) => unattended(showSmallFailure(graded)),
    };
    return this.#submissions.runner?.render(actions, this.t);
  }

  #renderSolutionPane(isShown: boolean, feedback: unknown[]) {
    const progress = this.#submissions.runner?.progress;
    const { pending } = this.#attempts;
    const source = () => this.#solutionBox?.value ?? '';
    const view = {
      shows: (group: string) => this.shows(group),
      isShown,
      progress,
      feedback,
      run: () => unattended(this.run(source())),
      grade: () => unattended(this.grade(source(), { signal: this.#newRequest() })),
      stop:
        progress !== undefined || (pending && !pending.algorithm) ? () => this.stop() : undefined,
      leaveCase: this.#document.isInspecting ? () => this.#document.inspect(undefined) : undefined,
    };
    return renderSolutionPane(view, this.t);
  }

  protected override render(): unknown {
    const { t } = this;
    const { attempt, occasion } = this.#attempts.shown ?? {};
    const scene = this.#scene;
    const feedback = this.#renderFeedback(scene);
    const hasPane = Boolean(this.#solutionBox) || this.shows('run') || this.shows('grade');
    // A solution's verdict stands beside its buttons, if it has any.
    const besideCode = hasPane ? feedback?.run : undefined;
    const result = besideCode
      ? nothing
      : (feedback?.run ?? (scene && attempt && renderResult(attempt, scene, t)));
    const finding = occasion === 'live' ? undefined : attempt?.finding;
    return renderCard({
      mazePane: this.#renderMazePane(scene, result),
      solutionPane: this.#renderSolutionPane(hasPane, [besideCode, feedback?.grading]),
      swatches: this.#board.renderSwatches(),
      spoken: [
        finding ? t.phrase(finding) : (this.#toolbox.tool.describe?.(t) ?? ''),
        this.#submissions.runner?.describe(t) ?? '',
      ],
    });
  }
}
