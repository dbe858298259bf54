import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { GameName } from '../settings/fields.js';
import { formatNumber, t } from '../site/language.js';
import { CaseElement } from './case-element.js';
import { CHAPTERS } from './case.js';

@customElement('case-progress')
export class CaseProgress extends CaseElement {
  #renderStep(name: GameName, number: number) {
    const done = this.story.isFinished(name);
    const next = CHAPTERS.find((chapter) => !this.story.isFinished(chapter));
    return html`<li class=${done ? 'done' : ''}>
      <button
        class="quiet"
        aria-current=${name === next ? 'step' : 'false'}
        @click=${() => this.goTo(name)}
      >
        <span class="seal" aria-hidden="true">${done ? '✓' : formatNumber(number)}</span>
        ${t(name)} ${done ? html`<span class="unseen">${t('solved')}</span>` : nothing}
      </button>
    </li>`;
  }

  protected override render() {
    return html`<ol aria-label=${t('progress')}>
      ${CHAPTERS.map((name, index) => this.#renderStep(name, index + 1))}
    </ol>`;
  }
}
