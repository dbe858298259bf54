import type { Connection, Host } from '../common/connection.js';
import type { Translate } from '../common/language.js';
import { Effects, type Progress } from './effects.js';
import type { Spot } from './engine/game.js';
import { USUAL_SIDE } from './engine/hide-treasures.js';
import { centreOf, cursorAfter, cursorImage } from './keyboard-cursor.js';
import { createParts, setText } from './parts.js';
import { followPointer } from './pointer-input.js';
import type { TreasureStrings } from './translations/en.js';

interface Picture {
  shade: number;
  level: string;
  /** For the page's own level element. */
  englishLevel: string;
  trend?: string;
  hint?: string;
  error?: string;
  /** Absent when there are no effects. */
  progress?: Progress;
}

/** The square on the screen, built in or the page's own: it paints it and hears its input. */
export class SquareView {
  /** The last arrow key could not move the cursor. */
  atEdge = false;

  readonly #host: Host;
  readonly #onMove: (spot?: Spot) => void;
  readonly #effects: Effects;
  readonly #parts: ReturnType<typeof createParts>;
  #size = { width: USUAL_SIDE, height: USUAL_SIDE };
  #cursor?: Spot;

  constructor(
    host: Host & { renderRoot: ParentNode },
    connection: Connection,
    onMove: (spot?: Spot) => void,
    onPlayAgain: () => void,
  ) {
    this.#host = host;
    this.#onMove = onMove;
    this.#effects = new Effects(() => {
      onPlayAgain();
      // The button that had the focus is gone.
      this.square.focus();
    });
    this.#parts = createParts(this.#effects.root);
    connection.onOpen((signal) => {
      const root = host.renderRoot;
      const pointTo = (spot?: Spot) => this.#moveCursor(undefined, spot);
      if (!this.#parts.ruler.parentNode) root.append(...this.#parts.tree);
      followPointer({ root, signal, square: () => this.square, onMove: pointTo });
      root.addEventListener('keydown', (event) => this.#press(event as KeyboardEvent), { signal });
      root.addEventListener('focusout', () => this.#cursor && pointTo(), { signal });
    });
    connection.observe((view) => {
      const observer = new view.ResizeObserver(([{ contentRect }]) => this.#fit(contentRect.width));
      observer.observe(this.#parts.ruler);
      return observer;
    });
  }

  get square(): HTMLElement {
    return this.#slotted('square') ?? this.#parts.square;
  }

  get isBuiltIn(): boolean {
    return this.square === this.#parts.square;
  }

  /** The square's size when it was last laid out. */
  get size(): { width: number; height: number } {
    const { offsetWidth: width, offsetHeight: height } = this.square;
    if (width && height) this.#size = { width, height };
    return this.#size;
  }

  paint(picture: Picture, t: Translate<TreasureStrings>): void {
    const { shade, level, englishLevel, trend, hint, error, progress } = picture;
    const { square } = this;
    const label = t('square');
    square.style.backgroundColor = `rgb(${shade},${shade},${shade})`;
    square.style.backgroundImage = this.#cursor ? cursorImage(this.#cursor) : '';
    // Only an application is given the arrow keys by a screen reader.
    square.role ??= 'application';
    if (square.tabIndex < 0) square.tabIndex = 0;
    if (square.ariaLabel !== label) square.ariaLabel = label;

    const parts = this.#parts;
    setText(this.#slotted('level'), englishLevel);
    setText(parts.level, level);
    setText(parts.spokenLevel, level);
    setText(parts.spokenTrend, trend);
    setText(parts.hint, hint);
    setText(parts.error, error);
    this.#effects.paint(square, progress, t);
  }

  #slotted(name: string): HTMLElement | null {
    return this.#host.querySelector(`:scope > [slot=${name}]`);
  }

  /** Zooming, unlike resizing, leaves every treasure within reach. */
  #fit(width: number): void {
    const { square } = this.#parts;
    const zoom = width / square.offsetWidth;
    square.style.zoom = zoom > 0 && zoom < 1 ? String(zoom) : '';
    this.#host.requestUpdate();
  }

  #press(event: KeyboardEvent): void {
    const from = this.#cursor ?? centreOf(this.square);
    const to = cursorAfter(event, from, this.square);
    if (!to || !event.composedPath().includes(this.square)) return;
    event.preventDefault();
    // The first press needs a place to be warmer or colder than.
    if (!this.#cursor) this.#onMove(from);
    this.#moveCursor(to, to, to.x === from.x && to.y === from.y);
  }

  #moveCursor(cursor?: Spot, spot?: Spot, atEdge = false): void {
    if (cursor ?? this.#cursor) this.#host.requestUpdate();
    this.#cursor = cursor;
    this.atEdge = atEdge;
    this.#onMove(spot);
  }
}
