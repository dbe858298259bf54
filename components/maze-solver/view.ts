import { html, nothing } from 'lit';
import { unattended } from '../common/aborting.js';
import type { Connection, Host } from '../common/connection.js';
import { button, renderErrors } from '../common/controls.js';
import type { Features } from '../common/features.js';
import { renderTimeline } from '../common/playback/timeline.js';
import type { AskPanel } from './ask/panel.js';
import type { Board } from './board/board.js';
import { showingOf, type Attempts } from './controllers/attempts.js';
import type { MazeLoader } from './controllers/maze-loader.js';
import type { Submissions } from './controllers/submissions.js';
import type { Algorithm } from './engine/search/index.js';
import type { Attempt } from './judge/attempt.js';
import type { MazeDocument } from './model/maze-document.js';
import { renderCard, renderSolutionPane } from './panels/card.js';
import { renderFound } from './panels/found.js';
import { renderResult } from './panels/result.js';
import { renderStage } from './panels/stage.js';
import { renderExport, renderProgress, renderToolbar, type Exportable } from './panels/toolbars.js';
import type { Mode } from './settings.js';
import type { Toolbox } from './tools/toolbox.js';
import type { MazeTranslate } from './translations/en.js';

/** The element's settings, and the public methods that its buttons call. */
interface Controls extends Exportable {
  algorithm: Algorithm;
  mode: Mode;
  readonly bare: boolean;
  readonly controls?: string;
  generate(): Promise<unknown>;
  solve(): Promise<unknown>;
  carve(): Promise<unknown>;
  run(source: string): Promise<unknown>;
  grade(source: string, options: { signal: AbortSignal }): Promise<unknown>;
  stop(): void;
}

interface Parts {
  host: Host;
  connection: Connection;
  features: Features<{ asking: typeof AskPanel }>;
  inputs: Controls;
  document: MazeDocument;
  mazes: MazeLoader;
  attempts: Attempts;
  submissions: Submissions;
  board: Board;
  toolbox: Toolbox;
  shows: (group: string) => boolean;
  /** The code in the `solution` slot, if that is filled. */
  source: () => string | undefined;
  onChoice: () => void;
}

interface Problems {
  messages: string[];
  retry?: () => void;
}

/** Gives each panel its data and actions. */
export class View {
  readonly #parts: Parts;
  #askPanel?: AskPanel;
  #request?: AbortController;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  render(problems: Problems, t: MazeTranslate) {
    const { inputs, attempts, submissions, board, toolbox, shows, source } = this.#parts;
    const { attempt, occasion } = attempts.shown ?? {};
    const { position, duration } = attempts.player;
    const feedback = this.#renderFeedback(t);
    const hasPane = !inputs.bare && (source() !== undefined || shows('run') || shows('grade'));
    const searched =
      board.scene && attempt && renderResult(attempt, board.scene, position === duration, t);
    // A solution's verdict stands beside its buttons, if it has any.
    const besideCode = hasPane ? feedback?.run : undefined;
    const underBoard = besideCode ? nothing : (feedback?.run ?? searched);
    const finding = occasion === 'live' ? undefined : attempt?.finding;
    return renderCard({
      mazePane: this.#renderMazePane(problems, inputs.bare ? nothing : underBoard, t),
      solutionPane: this.#renderSolutionPane(hasPane, [besideCode, feedback?.grading], t),
      bare: inputs.bare,
      swatches: board.renderSwatches(),
      spoken: [
        finding ? t.phrase(finding) : (toolbox.tool.describe?.(t) ?? ''),
        submissions.runner?.describe(t) ?? '',
      ],
    });
  }

  #renderMazePane({ messages, retry }: Problems, result: unknown, t: MazeTranslate): unknown[] {
    const { inputs, document, mazes, attempts, board, toolbox, shows } = this.#parts;
    const { algorithm, mode, bare } = inputs;
    const { question, found } = mazes;
    const ask = this.#renderAsk(t);
    if (question) {
      // The panel says the same in words for whoever opened the file.
      const refusal = t.phrase(question.refusal);
      return [renderErrors(messages.filter((message) => message !== refusal)), ask];
    }
    const size = board.scene?.maze;
    const hasControls = inputs.controls !== 'none' && !bare;
    const busy = mazes.loading ? mazes : attempts.pending;
    const cancel = mazes.isOpening ? () => this.#leaveFile(() => mazes.giveUpFile()) : undefined;
    const toolbar = {
      shows,
      canSolve: Boolean(size),
      algorithm,
      mode,
      generate: () => unattended(inputs.generate()),
      solve: () => unattended(inputs.solve()),
      carve: size && document.isGenerated ? () => unattended(inputs.carve()) : undefined,
      choose: this.#choose.bind(this),
    };
    return [
      renderToolbar(toolbar, t),
      renderErrors(messages),
      retry && button({ label: t('retry'), action: retry }),
      size && renderStage({ board, size, mode, hasControls, pressKey: toolbox.pressKey }, t),
      cancel && !bare ? renderProgress(mazes.progress, t, cancel) : nothing,
      found && hasControls ? renderFound(found, t) : nothing,
      hasControls ? this.#renderToolsBar(t) : nothing,
      size && shows('timeline') && (mode !== 'play' || attempts.shown)
        ? renderTimeline(attempts.player, t)
        : nothing,
      result,
      busy && !bare && !cancel ? renderProgress(busy.progress, t) : nothing,
      size && shows('export') ? renderExport(inputs, t) : nothing,
    ];
  }

  #renderAsk(t: MazeTranslate) {
    const { host, connection, features, mazes } = this.#parts;
    const Panel = mazes.question && features.get('asking');
    this.#askPanel ??= Panel && new Panel(host, connection);
    const open = () => this.#leaveFile(() => mazes.takeAnswer());
    const cancel = () => this.#leaveFile(() => mazes.giveUpFile());
    return this.#askPanel?.render(mazes.question, { open, cancel }, t);
  }

  /** The focus would go with the button. */
  #leaveFile(leave: () => void): void {
    leave();
    this.#parts.board.focus();
  }

  /** The board's keys go on working after one of these buttons has been used. */
  #renderToolsBar(t: MazeTranslate) {
    const { attempts, board, toolbox } = this.#parts;
    const bar = toolbox.tool.renderBar?.(t, attempts.shown?.attempt);
    const passKey = (event: KeyboardEvent) => {
      const pressesButton = event.key === ' ' || event.key === 'Enter';
      if (!pressesButton) toolbox.pressKey(event);
    };
    const giveFocus = ({ detail: clickCount }: MouseEvent) => {
      // A click by the keyboard has no count, and leaves the focus where it is.
      if (clickCount > 0) board.focus();
    };
    return bar && html`<div @keydown=${passKey} @click=${giveFocus}>${bar}</div>`;
  }

  #renderFeedback(t: MazeTranslate) {
    const { attempts, submissions, board, shows, source: present } = this.#parts;
    const { attempt, source } = attempts.shown ?? {};
    const { scene } = board;
    const showSmallFailure = async (graded: string) => {
      const found = await submissions.findSmallFailure(graded, this.#newRequest());
      if (found) this.#inspect(found.attempt, graded);
    };
    const actions = {
      run: scene && attempt?.outcome.by === 'solution' ? { attempt, scene, source } : undefined,
      source: present(),
      showsReport: shows('grade'),
      inspect: this.#inspect.bind(this),
      findSmallFailure: (graded: string) => unattended(showSmallFailure(graded)),
    };
    return submissions.runner?.render(actions, t);
  }

  #renderSolutionPane(isShown: boolean, feedback: unknown[], t: MazeTranslate) {
    const { inputs, document, attempts, submissions, shows, source } = this.#parts;
    const progress = submissions.runner?.progress;
    const isRunning = progress !== undefined || (attempts.pending && !attempts.pending.algorithm);
    const view = {
      shows,
      isShown,
      progress,
      feedback,
      run: () => unattended(inputs.run(source() ?? '')),
      grade: () => {
        // An earlier run's verdict would stand where the mark is looked for.
        if (attempts.shown?.source !== undefined) attempts.clear();
        unattended(inputs.grade(source() ?? '', { signal: this.#newRequest() }));
      },
      stop: isRunning ? () => inputs.stop() : undefined,
      leaveCase: document.isInspecting ? () => document.inspect(undefined) : undefined,
    };
    return renderSolutionPane(view, t);
  }

  /** What the user asks of the judge takes the place of what they asked before. */
  #newRequest(): AbortSignal {
    this.#request?.abort();
    this.#request = new AbortController();
    return this.#request.signal;
  }

  #choose(algorithm: Algorithm, mode: Mode): void {
    const { inputs, attempts, board, onChoice } = this.#parts;
    const solveAgain = algorithm !== inputs.algorithm && mode === 'view' && attempts.isSolving;
    const startsWalk = mode === 'play' && inputs.mode !== mode;
    Object.assign(inputs, { algorithm, mode });
    // In the list, the arrows would go on to Edit, which shows the answer.
    if (startsWalk) board.focus();
    onChoice();
    if (solveAgain) unattended(inputs.solve());
  }

  #inspect(attempt: Attempt, source: string): void {
    const { document, attempts, board } = this.#parts;
    document.inspect(attempt.maze);
    attempts.stop();
    attempts.show(attempt.maze, { ...showingOf(attempt), source }, 'asked');
    board.scrollIntoView();
  }
}
