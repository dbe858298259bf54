import type { PuzzleElement } from '../common/puzzle-element.js';
import type { Spot } from './engine/game.js';
import { centreOf, cursorAfter, cursorImage } from './keyboard-cursor.js';
import { followPointer } from './pointer-input.js';

type Host = HTMLElement & Pick<PuzzleElement, 'connection' | 'renderRoot' | 'requestUpdate'>;

interface Picture {
  shade: number;
  /** For the page's own level element. */
  levelText: string;
  label: string;
}

/** The square on the screen, built in or the page's own: it paints it and hears its input. */
export class SquareView {
  /** The last arrow key could not move the cursor. */
  atEdge = false;

  readonly #host: Host;
  readonly #onMove: (spot?: Spot) => void;
  #cursor?: Spot;

  constructor(host: Host, onMove: (spot?: Spot) => void) {
    this.#host = host;
    this.#onMove = onMove;
    host.connection.onOpen((signal) => {
      const root = host.renderRoot;
      const pointTo = (spot?: Spot) => this.#moveCursor(undefined, spot);
      followPointer({ root, signal, square: () => this.square, onMove: pointTo });
      root.addEventListener('keydown', (event) => this.#press(event as KeyboardEvent), { signal });
      root.addEventListener('focusout', () => this.#cursor && pointTo(), { signal });
      root.addEventListener('slotchange', () => host.requestUpdate(), { signal });
    });
    host.connection.observe(() => {
      const observer = new ResizeObserver(([{ contentRect }]) => this.#fit(contentRect.width));
      queueMicrotask(() => host.isConnected && observer.observe(this.#builtIn('.ruler')));
      return observer;
    });
  }

  get square(): HTMLElement {
    return this.#slotted('square') ?? this.#builtIn('#square');
  }

  paint({ shade, levelText, label }: Picture): void {
    const { square } = this;
    square.style.backgroundColor = `rgb(${shade},${shade},${shade})`;
    square.style.backgroundImage = this.#cursor ? cursorImage(this.#cursor) : '';
    // Only an application is given the arrow keys by a screen reader.
    square.role ??= 'application';
    square.tabIndex = Math.max(0, square.tabIndex);
    if (square.ariaLabel !== label) square.ariaLabel = label;
    const level = this.#slotted('level');
    if (level && level.textContent !== levelText) level.textContent = levelText;
  }

  #slotted(name: string): HTMLElement | null {
    return this.#host.querySelector(`:scope > [slot=${name}]`);
  }

  #builtIn(selector: string): HTMLElement {
    return this.#host.renderRoot.querySelector(selector) as HTMLElement;
  }

  /** Zooming, unlike resizing, leaves every treasure within reach. */
  #fit(width: number): void {
    const square = this.#builtIn('#square');
    const zoom = width / square.offsetWidth;
    square.style.zoom = zoom > 0 && zoom < 1 ? String(zoom) : '';
    this.#host.requestUpdate();
  }

  #press(event: KeyboardEvent): void {
    const from = this.#cursor ?? centreOf(this.square);
    const to = cursorAfter(event, from, this.square);
    if (!to) return;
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
