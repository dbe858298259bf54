import { nothing } from 'lit';
import type { AskPanel } from '../ask/panel.js';
import { renderFound } from '../panels/found.js';
import { renderProgress } from '../panels/toolbars.js';
import type { MazeTranslate } from '../translations/en.js';
import type { Parts } from './parts.js';

type FileParts = Pick<Parts, 'host' | 'connection' | 'features' | 'mazes' | 'board'>;

/** A file on its way to the board: its progress, its question, and what it was found to be. */
export class FileView {
  readonly #parts: FileParts;
  #askPanel?: AskPanel;

  constructor(parts: FileParts) {
    this.#parts = parts;
  }

  /** To be called in every update, so that the panel lets go of a question that is over. */
  renderQuestion(t: MazeTranslate) {
    const { host, connection, features, mazes } = this.#parts;
    const Panel = mazes.question && features.get('asking');
    this.#askPanel ??= Panel && new Panel(host, connection);
    const open = () => this.#leave(() => mazes.takeAnswer());
    return this.#askPanel?.render(mazes.question, { open, cancel: this.#cancel }, t);
  }

  renderProgress(t: MazeTranslate) {
    const { mazes } = this.#parts;
    return mazes.isOpening ? renderProgress(mazes.progress, t, this.#cancel) : nothing;
  }

  renderFound(t: MazeTranslate) {
    const { found, error } = this.#parts.mazes;
    // Beside a refusal, it would seem to be about the refused file.
    return found && !error ? renderFound(found, t) : nothing;
  }

  readonly #cancel = () => this.#leave(() => this.#parts.mazes.giveUpFile());

  /** The focus would go with the button. */
  #leave(leave: () => void): void {
    leave();
    this.#parts.board.focus();
  }
}
