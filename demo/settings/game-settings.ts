import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import '../site/copy-button.js';
import { DemoElement } from '../site/demo-element.js';
import { isPersian, LANGUAGE_CHANGE, t } from '../site/language.js';
import { FIELDS } from './fields.js';
import { renderField } from './render-field.js';
import type { Setup } from './setup.js';
import { scriptsOf, snippetOf } from './snippet.js';

/** What was typed stays in its field, with the reason, until that field is changed. */
interface Refusal {
  name: string;
  value: string;
  reason: string;
}

/** A game's settings, and the HTML that gives the same game on another page. */
@customElement('game-settings')
export class GameSettings extends DemoElement {
  @state() private refusals: Refusal[] = [];

  readonly #setup: Setup;

  constructor(setup: Setup) {
    super();
    this.#setup = setup;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.renderOn(this.#setup);
    document.addEventListener(LANGUAGE_CHANGE, () => void this.#reword(), { signal: this.signal });
  }

  /** Only the element can word a reason, so it is asked again. */
  async #reword(): Promise<void> {
    for (const { name, value } of this.refusals) await this.#try(name, value);
  }

  async #try(name: string, value: string): Promise<void> {
    const reason = await this.#setup.change({ [name]: value });
    const others = this.refusals.filter((refusal) => refusal.name !== name);
    this.refusals = reason ? [...others, { name, value, reason }] : others;
  }

  /** Pressing a button takes the field's value first, and the game above may then change size. */
  async #change(name: string, value: string): Promise<void> {
    const buttonsTop = () => this.querySelector('.actions')?.getBoundingClientRect().top ?? 0;
    const before = buttonsTop();
    await this.#try(name, value);
    await this.updateComplete;
    scrollBy({ top: buttonsTop() - before, behavior: 'instant' });
  }

  #renderFields() {
    const values = { ...this.#setup.values, ...this.#setup.implied };
    return FIELDS[this.#setup.name].map((field) => {
      const refusal = this.refusals.find(({ name }) => name === field.name);
      const change = (value: string) => void this.#change(field.name, value);
      return renderField(field, refusal?.value ?? values[field.name], Boolean(refusal), change);
    });
  }

  protected override render() {
    const setup = this.#setup;
    const snippet = () => snippetOf(setup, isPersian());
    const notice = setup.linkFault
      ? t('link-fault', { reason: setup.linkFault })
      : setup.warning && t(setup.warning);
    return html`${notice ? html`<p class="notice" role="alert">${notice}</p>` : nothing}
      <details>
        <summary>${t('settings')}</summary>
        <div class="panel">
          <div class="fields">
            ${this.#renderFields()}
            ${this.refusals.map(
              ({ reason }) =>
                html`<p class="bad wide" role="alert">${t('refused', { reason })}</p>`,
            )}
          </div>
          <div class="embed">
            <div class="actions">
              <copy-button label=${t('copy-html')} .text=${snippet}></copy-button>
              ${scriptsOf(setup).map(
                (name) =>
                  html`<a class="button" href=${name} download>${t('download', { name })}</a>`,
              )}
            </div>
            <pre tabindex="0" role="group" aria-label="HTML"><code>${snippet()}</code></pre>
            <p class="muted">${t('embed-help')}</p>
          </div>
        </div>
      </details>`;
  }
}
