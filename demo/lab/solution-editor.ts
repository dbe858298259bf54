import { html, LitElement, nothing } from 'lit';
import { fileButton } from '../buttons.js';
import { drawInEachLanguage, t } from '../language.js';
import { whenNear } from '../page.js';
import type { mountEditor } from './code-mirror.js';
import { loadDraft, saveDraft } from './draft.js';
import { readSource } from './source-files.js';
import { TEMPLATE } from './template.js';

/** A text box for the maze's `solution` slot, which becomes CodeMirror when it nears the screen. */
export class SolutionEditor extends LitElement {
  #source = loadDraft() ?? TEMPLATE;
  #editor?: ReturnType<typeof mountEditor>;
  #problem?: string;

  get value(): string {
    return this.#source;
  }

  set value(source: string) {
    this.#editor?.replace(source);
    this.#edited(source);
  }

  #edited(source: string): void {
    this.#source = source;
    this.#problem = saveDraft(source) ? undefined : t('draft-unsaved');
    this.requestUpdate();
  }

  async #open(file: File): Promise<void> {
    try {
      this.value = await readSource(file);
    } catch (error) {
      this.#problem = (error as Error).message;
      this.requestUpdate();
    }
  }

  async #upgrade(): Promise<void> {
    const { mountEditor } = await import('./code-mirror.js');
    const box = this.querySelector('.code') as HTMLElement;
    const wasTyping = box.matches(':focus-within');
    this.#editor = mountEditor(box, this.#source, (source) => this.#edited(source));
    if (wasTyping) this.#editor.focus();
    this.requestUpdate();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override firstUpdated(): void {
    drawInEachLanguage(() => queueMicrotask(() => this.requestUpdate()));
    // If the editor cannot be fetched, the text box goes on working.
    whenNear(this, () => void this.#upgrade().catch(console.warn));
  }

  protected override render() {
    const type = ({ target }: Event) => this.#edited((target as HTMLTextAreaElement).value);
    return html`
      <div class="actions">
        <code>solution.js</code>
        ${fileButton(t('open-solution'), (files) => files.map((file) => this.#open(file)))}
        <button @click=${() => (this.value = TEMPLATE)}>${t('template')}</button>
      </div>
      <div class="code">
        ${this.#editor ? nothing : html`<textarea aria-label=${t('editor')} spellcheck="false" .value=${this.#source} @input=${type}></textarea>`}
      </div>
      ${this.#problem ? html`<p class="bad" role="alert">${this.#problem}</p>` : nothing}
    `;
  }
}
