import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { mazeToSvg, parseMaze } from 'puzzle-elements/maze-solver/engine';
import type { MazeSetup } from '../settings/maze-setup.js';
import { DemoElement } from '../site/demo-element.js';
import { t } from '../site/language.js';
import type { Drawing } from './drawing-store.js';

/** A larger maze is slow to draw, and so small a picture of it would be plain grey. */
const MOST_PICTURED_CELLS = 151 * 151;

function renderPicture({ text, width, height }: Drawing) {
  if (width * height > MOST_PICTURED_CELLS) return nothing;
  const svg = mazeToSvg(parseMaze(text.replaceAll('/', '\n')));
  return html`<img alt="" src="data:image/svg+xml,${encodeURIComponent(svg)}" />`;
}

/** The way back to each drawing that is not on the board. */
@customElement('drawing-shelf')
export class DrawingShelf extends DemoElement {
  readonly #setup: MazeSetup;

  constructor(setup: MazeSetup) {
    super();
    this.#setup = setup;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.renderOn(this.#setup);
    this.renderOn(this.#setup.drawings);
  }

  async #bringBack(drawing: Drawing): Promise<void> {
    await this.#setup.show(drawing);
    this.#setup.element.scrollIntoView({ block: 'nearest' });
  }

  #forget(drawings: readonly Drawing[]): void {
    if (confirm(t('forget-sure', { count: drawings.length })))
      this.#setup.drawings.forget(drawings);
  }

  #renderDrawing(drawing: Drawing) {
    const { width, height, time } = drawing;
    const when = new Date(time).toLocaleString(document.documentElement.lang, {
      month: 'short',
      day: 'numeric',
      hour: 'numeric',
      minute: 'numeric',
    });
    return html`<li>
      <button @click=${() => this.#bringBack(drawing)}>
        ${guard([drawing], () => renderPicture(drawing))}
        <span>
          ${t('back-to-drawing')}
          <small>${t('drawing-facts', { width, height, when })}</small>
        </span>
      </button>
    </li>`;
  }

  protected override render() {
    const { drawings, drawingsAside: aside } = this.#setup;
    this.hidden = aside.length === 0;
    const isAtRisk = aside.some((drawing) => !drawings.isStored(drawing));
    return html`<ul aria-label=${t('drawings')}>
        ${repeat(
          aside,
          ({ id }) => id,
          (drawing) => this.#renderDrawing(drawing),
        )}
      </ul>
      <button class="forget" @click=${() => this.#forget(aside)}>${t('forget')}</button>
      ${isAtRisk ? html`<p class="bad" role="alert">${t('drawings-unstored')}</p>` : nothing}`;
  }
}
