import { html, nothing } from 'lit';
import { copyButton } from '../buttons.js';
import { isPersian, t } from '../language.js';
import { FIELDS, type Field } from './fields.js';
import type { Setup } from './setup.js';
import { BUNDLE, snippetOf } from './snippet.js';

type Change = (value: string) => void;

function renderCheckbox(label: unknown, checked: boolean, change: (checked: boolean) => void) {
  const toggle = ({ target }: Event) => change((target as HTMLInputElement).checked);
  return html`<label class="check">
    <input type="checkbox" .checked=${checked} @change=${toggle} />${label}
  </label>`;
}

function renderGroups(label: string, options: readonly string[], value: string, change: Change) {
  const shown = value ? value.split(' ') : options;
  const toggle = (group: string) => (on: boolean) => {
    const groups = options.filter((each) => (each === group ? on : shown.includes(each)));
    change(groups.join(' ') || 'none');
  };
  return html`<fieldset>
    <legend class="muted">${label}</legend>
    ${options.map((group) =>
      renderCheckbox(html`<code>${group}</code>`, shown.includes(group), toggle(group)),
    )}
  </fieldset>`;
}

function renderField(field: Field, value: string, change: Change) {
  const label = t(field.name);
  if (field.kind === 'groups') return renderGroups(label, field.options, value, change);
  if (field.kind === 'flag')
    return renderCheckbox(label, value === 'true', (on) => change(String(on)));
  const enter = ({ target }: Event) => change((target as HTMLInputElement).value);
  const control =
    field.kind === 'choice'
      ? html`<select name=${field.name} @change=${enter}>
          ${field.options.map((option) => html`<option .selected=${option === value}>${option}</option>`)}
        </select>`
      : html`<input type="text" name=${field.name} .value=${value} @change=${enter} />`;
  return html`<label class=${field.kind === 'long-text' ? 'wide' : ''}>
    <span class="muted">${label}</span>${control}
  </label>`;
}

export function renderPanel(setup: Setup, onChange: () => void) {
  const values = { ...setup.values, ...setup.implied };
  const snippet = snippetOf(setup, isPersian());
  const fields = FIELDS[setup.name].map((field) =>
    renderField(field, values[field.name], (value) => {
      setup.set(field.name, value);
      onChange();
    }),
  );
  return html`<details>
    <summary>${t('settings')}</summary>
    <div class="panel">
      <div class="fields">
        ${fields} ${setup.problem ? html`<p class="bad wide">${setup.problem}</p>` : nothing}
      </div>
      <div class="embed">
        <pre tabindex="0" role="group" aria-label="HTML"><code>${snippet}</code></pre>
        ${setup.isTooLargeToShare ? html`<p class="bad">${t('too-large-to-share')}</p>` : nothing}
        <div class="actions">
          ${copyButton(t('copy-html'), () => snippet)}
          <a class="button" href=${BUNDLE} download>${t('download')}</a>
        </div>
        <p class="muted">${t('embed-help')}</p>
      </div>
    </div>
  </details>`;
}
