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

export function renderVerdict({ outcome, finding }: Attempt, t: MazeTranslate) {
  return html`<p part="verdict">
    ${renderVerdictIcon(outcome.passed, t)} <span>${t.phrase(finding)}</span>
  </p>`;
}

export function routeFigures({ outcome }: Attempt, { routed }: Scene, t: MazeTranslate): Figure[] {
  const { route, shortest } = outcome;
  return [
    [t('route'), t('fraction', { part: Math.max(0, routed - 1), whole: route.length })],
    [t('shortest'), shortest === null ? '—' : t.number(shortest)],
  ];
}

function searchFigures({ trace }: Attempt, { searched }: Scene, t: MazeTranslate): Figure[] {
  if (!trace) return [];
  const marked = (ink: 'visited' | 'frontier') =>
    html`<span class="sample ${ink}">${icon(SHAPES[ink])}</span> ${t(ink)}`;
  const visited: Figure = [
    marked('visited'),
    t('fraction', { part: searched, whole: trace.order.length }),
  ];
  if (!trace.frontierSizes) return [visited];
  return [visited, [marked('frontier'), t.number(searched && trace.frontierSizes[searched - 1])]];
}

/** A box that scrolls, so the keyboard must be able to reach it. */
export function renderTextBox(
  part: 'key' | 'console' | 'graded-code',
  text: string,
  t: MazeTranslate,
) {
  return html`<p
    part=${part}
    class="well"
    dir="ltr"
    role="group"
    tabindex="0"
    aria-label=${t(part)}
    .textContent=${text}
  ></p>`;
}

/** The arrows of a route that passed. Copy keeps its tick until they change. */
export function renderKey({ outcome: { passed, key } }: Attempt, t: MazeTranslate) {
  if (!passed || !key) return nothing;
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
  return html`<div part="directions">
    <div class="row spread">
      <span class="muted">${t('key')}</span>
      ${keyed(key, button({ label: t('copy'), action: copy }))}
    </div>
    ${renderTextBox('key', shown, t)}
  </div>`;
}

/** For one of our searches, or a walk. How it ends is told once the replay has. */
export function renderResult(attempt: Attempt, scene: Scene, hasEnded: boolean, t: MazeTranslate) {
  const isWalk = attempt.outcome.by === 'player';
  const figures = [...searchFigures(attempt, scene, t), ...routeFigures(attempt, scene, t)];
  return html`<div part="result" class="stack">
    ${isWalk ? nothing : stats(figures)}
    ${hasEnded ? [renderVerdict(attempt, t), renderKey(attempt, t)] : nothing}
  </div>`;
}
