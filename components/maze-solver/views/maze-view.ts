import { html, nothing } from 'lit';
import { unattended } from '../../common/aborting.js';
import { button, renderErrors } from '../../common/controls.js';
import { renderTimeline } from '../../common/playback/timeline.js';
import type { Algorithm } from '../engine/search/index.js';
import { renderStage } from '../panels/stage.js';
import { renderExport, renderProgress, renderToolbar } from '../panels/toolbars.js';
import type { Mode } from '../settings.js';
import type { MazeTranslate } from '../translations/en.js';
import { FileView } from './file-view.js';
import type { Parts } from './parts.js';

type MazeParts = Omit<Parts, 'submissions' | 'source'>;

export interface Problems {
  messages: string[];
  retry?: () => void;
}

/** The pane with the board, and the controls above and below it. */
export class MazeView {
  readonly #parts: MazeParts;
  readonly #file: FileView;

  constructor(parts: MazeParts) {
    this.#parts = parts;
    this.#file = new FileView(parts);
  }

  /** From the top down. */
  render({ messages, retry }: Problems, result: unknown, t: MazeTranslate): unknown[] {
    const { inputs, mazes, replayer, board, toolbox, shows } = this.#parts;
    const { mode, bare } = inputs;
    // The question's panel says the same in words for whoever opened the file.
    const asked = mazes.question && t.phrase(mazes.question.refusal);
    const size = board.scene?.maze;
    const hasControls = inputs.controls !== 'none' && !bare;
    const hasTimeline = size && shows('timeline') && (mode !== 'play' || replayer.shown);
    const busy = mazes.loading ? mazes : replayer.pending;
    return [
      this.#file.renderQuestion(t),
      this.#renderToolbar(t),
      renderErrors(messages.filter((message) => message !== asked)),
      retry && button({ label: t('retry'), action: retry }),
      size && renderStage({ board, size, mode, hasControls, pressKey: toolbox.pressKey }, t),
      bare ? nothing : this.#file.renderProgress(t),
      hasControls ? this.#file.renderFound(t) : nothing,
      hasControls ? this.#renderToolsBar(t) : nothing,
      hasTimeline ? renderTimeline(replayer.player, t) : nothing,
      bare ? nothing : result,
      busy && !bare && !mazes.isOpening ? renderProgress(busy.progress, t) : nothing,
      size && shows('export') ? renderExport(inputs, t) : nothing,
    ];
  }

  #renderToolbar(t: MazeTranslate) {
    const { inputs, document, board, shows } = this.#parts;
    const hasMaze = Boolean(board.scene);
    const toolbar = {
      shows,
      canSolve: hasMaze,
      algorithm: inputs.algorithm,
      mode: inputs.mode,
      generate: () => unattended(inputs.generate()),
      solve: () => unattended(inputs.solve()),
      carve: hasMaze && document.isGenerated ? () => unattended(inputs.carve()) : undefined,
      choose: this.#choose.bind(this),
    };
    return renderToolbar(toolbar, t);
  }

  /** The board's keys go on working after one of these buttons has been used. */
  #renderToolsBar(t: MazeTranslate) {
    const { replayer, board, toolbox } = this.#parts;
    const bar = toolbox.tool.renderBar?.(t, replayer.shown?.attempt);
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

  #choose(algorithm: Algorithm, mode: Mode): void {
    const { inputs, replayer, board, onChoice } = this.#parts;
    const solveAgain = algorithm !== inputs.algorithm && mode === 'view' && replayer.isSolving;
    const startsWalk = mode === 'play' && inputs.mode !== mode;
    Object.assign(inputs, { algorithm, mode });
    // In the list, the arrows would go on to Edit, which shows the answer.
    if (startsWalk) board.focus();
    onChoice();
    if (solveAgain) unattended(inputs.solve());
  }
}
