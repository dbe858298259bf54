import { html } from 'lit';
import { t } from './language.js';

const CONFIRMATION_MS = 1500;

export function copyButton(label: string, text: () => string) {
  const copy = async ({ currentTarget }: Event) => {
    const note = (currentTarget as HTMLElement).querySelector('span') as HTMLElement;
    try {
      await navigator.clipboard.writeText(text());
      note.textContent = `✓ ${t('copied')}`;
      setTimeout(() => (note.textContent = ''), CONFIRMATION_MS);
    } catch {
      // A page on plain HTTP has no clipboard.
      prompt(label, text());
    }
  };
  return html`<button class="primary" @click=${copy}>${label}<span role="status"></span></button>`;
}

export function fileButton(label: string, take: (files: File[]) => unknown, multiple = false) {
  const open = ({ currentTarget }: Event) =>
    ((currentTarget as Element).nextElementSibling as HTMLInputElement).click();
  const change = ({ target }: Event) => {
    const picker = target as HTMLInputElement;
    take([...(picker.files ?? [])]);
    picker.value = '';
  };
  return html`<button @click=${open}>${label}</button>
    <input type="file" accept=".js,.mjs,.txt" hidden ?multiple=${multiple} @change=${change} />`;
}
