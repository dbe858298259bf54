// The state of a run at one position: its variables and its call stack.
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Pins } from '../stepping/pins.js';
import type { Recording } from '../stepping/recording.js';
import type { Session } from '../stepping/session.js';
import type { Variable } from '../tracing/protocol.js';
import type { EditorTranslate } from '../translations/en.js';

interface StateView {
  session: Session;
  position: number;
  pins: Pins;
  togglePin: (name: string) => void;
  seek: (position: number) => void;
}

const MOST_CALLS_SHOWN = 6;

function renderPin(name: string, { pins, togglePin }: StateView, t: EditorTranslate) {
  const style = pins.styleOf(name);
  const label = t('pin', { name });
  return html`<input
      type="checkbox"
      aria-label=${label}
      title=${label}
      .checked=${Boolean(style)}
      @change=${() => togglePin(name)}
    />
    ${
      style
        ? html`<svg viewBox="0 0 24 24" aria-hidden="true">
            <path d=${style.path} fill=${style.colour} fill-rule="evenodd" />
          </svg>`
        : nothing
    }`;
}

function renderVariables(view: StateView, t: EditorTranslate) {
  const { variables, before, isAwaited, isLost } = view.session.shownAt(view.position);
  if (isLost) return html`<p class="muted">${t('variables-lost')}</p>`;
  if (!variables.length) return html`<p class="muted">${isAwaited ? '…' : t('no-variables')}</p>`;
  const renderRow = ({ name, text, cells }: Variable) => {
    const old = before?.find((each) => each.name === name);
    return html`<li class=${before && old?.text !== text ? 'changed' : ''}>
      <span class="pin">${cells ? renderPin(name, view, t) : nothing}</span>
      <span class="value" title=${text}><b>${name}</b> ${text}</span>
    </li>`;
  };
  return html`<ul part="variables" dir="ltr" aria-labelledby="variables" aria-busy=${isAwaited}>
    ${repeat(variables, ({ name }) => name, renderRow)}
  </ul>`;
}

function renderCall(recording: Recording, step: number, view: StateView, t: EditorTranslate) {
  const { within, line = 0 } = recording.siteAt(step) ?? {};
  const name = within === '' ? t('unnamed') : (within ?? t('top-level'));
  return html`<li>
    <button @click=${() => view.seek(step)}>
      <bdi>${name}</bdi> <span>${t('line', { line })}</span>
    </button>
  </li>`;
}

function renderStack(view: StateView, t: EditorTranslate) {
  const { recording } = view.session.recorded;
  const stack = recording.stackAt(view.position);
  if (!stack.length) return nothing;
  const count = stack.length - MOST_CALLS_SHOWN;
  return html`<p id="calls" class="heading">${t('call-stack')}</p>
    <ol part="call-stack" aria-labelledby="calls">
      ${stack.slice(0, MOST_CALLS_SHOWN).map((step) => renderCall(recording, step, view, t))}
      ${count > 0 ? html`<li class="muted">${t('more-calls', { count })}</li>` : nothing}
    </ol>`;
}

export function renderState(view: StateView, t: EditorTranslate) {
  const { session, position, pins } = view;
  const { duration } = session;
  return html`<div part="state" role="group" aria-label=${t('stepping')} tabindex="0">
    <p class="heading">
      <span id="variables">${t('variables')}</span>
      <span>${t('position', { position, duration })}</span>
    </p>
    ${position === duration ? html`<p class="muted">${t('finished')}</p>` : nothing}
    ${renderVariables(view, t)} ${renderStack(view, t)}
    ${pins.isEmpty ? html`<p class="muted tips">${t('tips')}</p>` : nothing}
  </div>`;
}
