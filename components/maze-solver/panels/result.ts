import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button, icon, stats, type Figure } from '../../common/controls.js';
import { SHAPES } from '../board/marks.js';
import type { Scene } from '../board/scene.js';
import type { Attempt } from '../judge/attempt.js';
import type { MazeTranslate } from '../translations/en.js';

/** Laying out more arrows than this is slow, and nobody reads them. Copy takes them all. */
const MOST_ARROWS_SHOWN = 2000;

export function renderVerdictIcon(passed: boolean, t: MazeTranslate) {
  const word = passed ? 'passed' : 'failed';
  const path = passed ? 'M4 13l5 5L20 6' : 'M6 6l12 12M18 6L6 18';
  return html`<span class=${word} role="img" aria-label=${t(word)}>${icon(path)}</span>`;
}

function figuresOf(
  { trace, outcome }: Attempt,
  { searched, routed }: Scene,
  t: MazeTranslate,
): Figure[] {
  const { route, shortest, dialect, probes, moves } = outcome;
  const marked = (ink: 'visited' | 'frontier') =>
    html`<span class="sample ${ink}">${icon(SHAPES[ink])}</span> ${t(ink)}`;
  const share = (part: number, whole: number) => t('fraction', { part, whole });
  const figures: Figure[] = [];
  if (probes !== undefined) {
    figures.push([
      t('probes'),
      share(searched === trace?.order.length ? probes : searched, probes),
    ]);
  } else if (trace) figures.push([marked('visited'), share(searched, trace.order.length)]);
  if (trace?.frontierSizes) {
    figures.push([marked('frontier'), t.number(searched && trace.frontierSizes[searched - 1])]);
  }
  if (moves !== undefined) figures.push([t('moves'), t.number(moves)]);
  else figures.push([t('route'), share(Math.max(0, routed - 1), route.length)]);
  figures.push([t('shortest'), shortest === null ? '—' : t.number(shortest)]);
  if (dialect) figures.push([t('dialect'), dialect]);
  return figures;
}

function renderKey(key: string, t: MazeTranslate) {
  const copy = async ({ target }: Event) => {
    const control = target as HTMLElement;
    try {
      await navigator.clipboard.writeText(key);
      control.dataset.done = '';
    } catch {
      // A page on plain HTTP has no clipboard, but the arrows can still be copied by hand.
      getSelection()?.selectAllChildren(control.parentElement?.nextElementSibling ?? control);
    }
  };
  const shown = key.length > MOST_ARROWS_SHOWN ? `${key.slice(0, MOST_ARROWS_SHOWN)}…` : key;
  return html`<div>
    <div class="row spread">
      <span class="muted">${t('key')}</span>
      ${keyed(key, button({ label: t('copy'), action: copy }))}
    </div>
    <p part="key" class="well" dir="ltr" role="group" tabindex="0" aria-label=${t('key')}>
      ${shown}
    </p>
  </div>`;
}

export function renderResult(attempt: Attempt, scene: Scene, t: MazeTranslate) {
  const { passed, key, logs, unlisted } = attempt.outcome;
  return html`<div part="result" class="stack">
    ${stats(figuresOf(attempt, scene, t))}
    <p part="verdict">${renderVerdictIcon(passed, t)} <span>${t.phrase(attempt.finding)}</span></p>
    ${unlisted?.length ? html`<p class="muted">${t('unlisted', { members: unlisted.join(', ') })}</p>` : nothing}
    ${passed && key ? renderKey(key, t) : nothing}
    ${
      logs?.length
        ? html`<p
            part="console"
            class="well"
            dir="ltr"
            role="group"
            tabindex="0"
            aria-label=${t('console')}
            .textContent=${logs.join('\n')}
          ></p>`
        : nothing
    }
  </div>`;
}
