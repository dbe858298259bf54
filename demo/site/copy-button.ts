import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { DemoElement } from './demo-element.js';
import { t } from './language.js';

const CONFIRMATION_MS = 1500;

@customElement('copy-button')
export class CopyButton extends DemoElement {
  @property() label = '';
  @property({ attribute: false }) text = () => '';
  @state() private hasCopied = false;

  async #copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.text());
      this.hasCopied = true;
      setTimeout(() => (this.hasCopied = false), CONFIRMATION_MS);
    } catch {
      // A page on plain HTTP has no clipboard.
      prompt(this.label, this.text());
    }
  }

  protected override render() {
    return html`<button class="primary" @click=${() => this.#copy()}>
      ${this.label}<span role="status">${this.hasCopied ? `✓ ${t('copied')}` : ''}</span>
    </button>`;
  }
}
