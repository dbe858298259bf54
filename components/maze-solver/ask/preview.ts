import { html, nothing } from 'lit';
import { arrowOf } from '../../common/arrow-keys.js';
import { clamp } from '../../common/engine/numbers.js';
import { localPoint } from '../../common/local-point.js';
import { contextOf, INK, type Palette } from '../board/palette.js';
import { DIRECTIONS } from '../engine/direction.js';
import { Point } from '../engine/point.js';
import type { Draft } from '../formats/draft.js';
import { OPEN, UNSETTLED, WALL } from '../formats/legend.js';
import type { MazeTranslate } from '../translations/en.js';
import type { Question } from './question.js';

/** Set through the style property, which a content security policy allows. */
const FRAME_STYLE =
  'position:relative;margin:auto;cursor:pointer;outline-offset:4px;box-shadow:0 0 0 1px var(--_line);';
const PIN_STYLE =
  'position:absolute;display:grid;place-items:center;min-width:1.4em;min-height:1.4em;translate:-50% 50%;pointer-events:none;font-weight:600;';
const END_STYLE = 'border-radius:50%;color:var(--_floor);background:var(--_ink);';
const CURSOR_STYLE = 'outline:2px solid var(--_route);';

/** What Shift multiplies an arrow key's step by. */
const STRIDE = 10;

function inkOf(kind: number): number {
  if (kind === UNSETTLED) return INK.frontier;
  return kind >= WALL ? INK.wall : kind === OPEN ? INK.floor : INK.visited;
}

/** The picture of a file that is being asked about, on which the ends are placed. */
export class Preview {
  readonly #question: Question;
  readonly #canvas = document.createElement('canvas');
  #painted?: { draft: Draft; inks: string };
  /** It appears with the first key. */
  #cursor?: Point;

  constructor(question: Question) {
    this.#question = question;
  }

  /** Where the keys' cursor is and what is there, for a screen reader. */
  describe(t: MazeTranslate): string {
    const cursor = this.#cursor;
    if (!cursor) return '';
    const content = t(this.#question.isOpen(cursor) ? 'floor' : 'wall');
    return t('cell', { x: cursor.x, y: cursor.y, content });
  }

  render(palette: Palette, redraw: () => void, t: MazeTranslate) {
    const { draft, ends } = this.#question;
    const { width, height } = draft;
    // On a narrow screen, the button that opened the file is far below.
    if (!this.#painted) queueMicrotask(() => this.#canvas.scrollIntoView({ block: 'nearest' }));
    this.#paint(draft, palette);
    const pin = (point: Point | undefined, name: string, style: string, text = '') => {
      if (!point) return nothing;
      const place = `left:${(100 * (point.x + 0.5)) / width}%;bottom:${(100 * (point.y + 0.5)) / height}%`;
      return html`<span class=${name} .style=${PIN_STYLE + style + place}>${text}</span>`;
    };
    return html`<div
      part="preview"
      role="application"
      tabindex="0"
      aria-label=${t('board', { width, height })}
      aria-describedby="ask-help"
      .style=${`${FRAME_STYLE}aspect-ratio:${width}/${height};width:min(100%,${(50 * width) / height}vh)`}
      @click=${(event: MouseEvent) => {
        this.#click(event);
        redraw();
      }}
      @keydown=${(event: KeyboardEvent) => {
        if (this.#pressKey(event)) event.preventDefault();
        redraw();
      }}
    >
      ${this.#canvas}${pin(ends.start, 'start', END_STYLE, 'S')}${pin(ends.end, 'end', END_STYLE, 'E')}${pin(this.#cursor, '', CURSOR_STYLE)}
    </div>`;
  }

  #paint(draft: Draft, { pixels }: Palette): void {
    const inks = pixels.join();
    if (this.#painted?.draft === draft && this.#painted.inks === inks) return;
    this.#painted = { draft, inks };
    const { width, height, cells } = draft;
    const image = new ImageData(width, height);
    const colours = new Int32Array(image.data.buffer);
    for (let cell = 0; cell < cells.length; cell++) colours[cell] = pixels[inkOf(cells[cell])];
    contextOf(Object.assign(this.#canvas, { width, height })).putImageData(image, 0, 0);
  }

  /** Where cells are small, a click that just misses the floor takes the open cell beside it. */
  #click(event: MouseEvent): void {
    const { width, height, offsetWidth } = this.#canvas;
    const { x, y } = localPoint(this.#canvas, event);
    const scale = offsetWidth / width;
    const point = new Point(Math.floor(x / scale), height - 1 - Math.floor(y / scale));
    const near = scale < 12 ? point.extendedNeighbors : [];
    this.#question.place([point, ...near].find((each) => this.#question.isOpen(each)) ?? point);
    this.#cursor = undefined;
  }

  #pressKey(event: KeyboardEvent): boolean {
    const { draft, ends } = this.#question;
    const arrow = arrowOf(event);
    const places = event.key === ' ' || event.key === 'Enter';
    if (arrow === undefined && !places) return false;
    let cursor = this.#cursor ?? ends.start ?? new Point(0, draft.height - 1);
    if (arrow === undefined) this.#question.place(cursor);
    else
      for (let steps = event.shiftKey ? STRIDE : 1; steps; steps--)
        cursor = cursor.move(DIRECTIONS[arrow]);
    this.#cursor = new Point(
      clamp(cursor.x, 0, draft.width - 1),
      clamp(cursor.y, 0, draft.height - 1),
    );
    return true;
  }
}
