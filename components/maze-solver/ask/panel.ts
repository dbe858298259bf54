import { html, nothing } from 'lit';
import type { Host } from '../../common/connection.js';
import { button, select } from '../../common/controls.js';
import { readPalette } from '../board/palette.js';
import { quoteSymbol } from '../formats/block.js';
import type { Draft } from '../formats/draft.js';
import {
  END,
  END_B,
  ONE,
  OPEN,
  START,
  START_A,
  START_AND_END,
  UNSETTLED,
  WALL,
} from '../formats/legend.js';
import { formatMaze } from '../formats/stored.js';
import type { MazeTranslate } from '../translations/en.js';
import { Preview } from './preview.js';
import type { Question } from './question.js';

export interface AskView {
  host: Host;
  /** Opens the maze that was settled on, or with nothing, gives the file up. */
  answer: (file?: Blob) => void;
}

/** Each choice in the legend, and the other kinds that it stands for. */
const CHOICES = [
  ['ask-choose', UNSETTLED],
  ['wall', WALL, ONE],
  ['floor', OPEN],
  ['start', START, START_A, START_AND_END],
  ['end', END, END_B],
] as const;

export function describeSize(
  { width, height, unit = 'cells' }: Omit<Draft, 'cells'>,
  t: MazeTranslate,
) {
  const count = (side: number) => (unit === 'rooms' ? side >> 1 : side);
  return t(`found-${unit}`, { width: count(width), height: count(height) });
}

/** Shows an unclear file with a legend, for its user to settle and open. */
export class AskPanel {
  readonly #question: Question;
  readonly #preview: Preview;

  constructor(question: Question) {
    this.#question = question;
    this.#preview = new Preview(this.#question);
  }

  render({ host, answer }: AskView, t: MazeTranslate) {
    const question = this.#question;
    const { draft, answer: maze } = question;
    const root = host.shadowRoot as ShadowRoot;
    const redraw = () => host.requestUpdate();
    const close = (file?: Blob) => {
      // The focus would go with the button.
      root.querySelector<HTMLElement>('[part=board]')?.focus({ preventScroll: true });
      answer(file);
    };
    const step = draft.refusal ? 'symbols' : maze ? 'ready' : question.nextEnd;
    const open = () => maze && close(new Blob([formatMaze(maze())]));
    return html`<div part="ask" class="stack well" role="group" aria-label=${t('open')}>
      <p role="status">
        ${describeSize(draft, t)} <b>${t(`ask-${step}`)}</b>
        <span class="unseen">${this.#preview.describe(t)}</span>
      </p>
      ${this.#preview.render(readPalette(root.querySelectorAll('.swatches i')), redraw, t)}
      <p id="ask-help" class="muted">${t('ask-help')}</p>
      ${draft.symbols?.size ? this.#renderLegend(draft.symbols, redraw, t) : nothing}
      <div class="row">
        ${button({ label: t('ask-open'), look: 'primary', disabled: !maze, action: open })}
        ${button({ label: t('cancel'), action: () => close() })}
      </div>
    </div>`;
  }

  #renderLegend(symbols: ReadonlyMap<string, number>, redraw: () => void, t: MazeTranslate) {
    const entries = Array.from(symbols, ([symbol, kind]) => {
      const name = symbol === ' ' ? t('space') : quoteSymbol(symbol);
      const list = select<number>({
        label: name,
        value: CHOICES.find((choice) => (choice as readonly unknown[]).includes(kind))?.[1] ?? kind,
        options: CHOICES.map(([label, value]) => [value, t(label)]),
        onChange: (value) => {
          this.#question.mark(symbol, value);
          redraw();
        },
      });
      return html`<label><bdi>${name}</bdi> ${list}</label>`;
    });
    return html`<div part="legend" class="row" .style=${'column-gap:1.25em'}>${entries}</div>`;
  }
}
