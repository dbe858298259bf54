import { html } from 'lit';
import { button, iconButton, stats } from '../../common/controls.js';
import type { Translate } from '../../common/language.js';
import { BRICK_KINDS, POINTS, type BrickGame, type Frame, type Hit } from '../engine/index.js';
import type { BrickStrings } from '../translations/en.js';
import { renderBrick } from './brick.js';

type T = Translate<BrickStrings>;

const LOG_LENGTH = 30;
const SHUFFLE_ICON = 'M20 12a8 8 0 11-3-6.2M18 2v5h-5';

const FORM_FIELDS = ['length', 'rounds', 'seed'] as const;
export type FormValues = Record<(typeof FORM_FIELDS)[number], string>;

interface SettingsActions {
  enter: (values: Partial<FormValues>) => void;
  drawSeed: () => void;
  fire: (values: FormValues) => void;
}

export function renderSettings(values: FormValues, actions: SettingsActions, t: T) {
  const field = (name: keyof FormValues) => {
    const enter = (event: Event) =>
      actions.enter({ [name]: (event.target as HTMLInputElement).value });
    // A number input would refuse Persian digits.
    const mode = name === 'seed' ? 'text' : 'numeric';
    return html`<label>
      <span class="muted">${t(name)}</span>
      <input
        dir="auto"
        part="input"
        name=${name}
        inputmode=${mode}
        .value=${values[name]}
        @change=${enter}
      />
    </label>`;
  };
  const fire = (event: Event) => {
    const inputs = (event.target as Element).parentElement?.querySelectorAll('input') ?? [];
    const typed = Array.from(inputs, ({ name, value }) => [name, value]);
    actions.fire(Object.fromEntries(typed) as FormValues);
  };
  return html`<div part="settings" class="row">
    ${FORM_FIELDS.map(field)}
    ${iconButton({ label: t('new-seed'), path: SHUFFLE_ICON, action: actions.drawSeed })}
    ${button({ label: t('fire'), look: 'primary', action: fire })}
  </div>`;
}

export function renderStats({ rounds, result }: BrickGame, frame: Frame, t: T) {
  const round = Math.min(frame.completedRounds + 1, rounds);
  return stats([
    [t('score'), t.number(frame.score)],
    [t('round'), t('fraction', { part: round, whole: rounds })],
    [t('move'), t('fraction', { part: frame.move, whole: result.moves })],
    [t('speed'), t.number(frame.speed)],
  ]);
}

const renderPoints = (points: number, t: T) =>
  html`<bdi class="points" dir="ltr">+${t.number(points)}</bdi>`;

export function renderLegend(t: T) {
  return html`<ul part="legend" aria-label=${t('legend')}>
    ${BRICK_KINDS.map(
      (kind) =>
        html`<li>
          ${renderBrick(kind)}
          <div>
            <b>${t(kind)}</b> ${renderPoints(POINTS[kind], t)}
            <div class="muted">${t(`${kind}-rule`)}</div>
          </div>
        </li>`,
    )}
  </ul>`;
}

/** The newest first. */
function latestHits(game: BrickGame, move: number): Hit[] {
  const near = game.hitNear(move);
  const count = near.round + (near.move <= move ? 1 : 0);
  return Array.from({ length: Math.min(count, LOG_LENGTH) }, (_, i) => game.hitOf(count - 1 - i));
}

export function renderLog(game: BrickGame, frame: Frame, t: T) {
  const entries = latestHits(game, frame.move).map(({ move, kind, cell, points }, age) => {
    const unscored = age === 0 && frame.holdLeft > 0;
    return html`<li>
      ${renderBrick(kind)} ${t('log-entry', { move, kind: t(kind), cell })}
      ${renderPoints(unscored ? 0 : points, t)}
    </li>`;
  });
  return html`<ol part="log" class="well" tabindex="0" aria-label=${t('log')}>
    ${entries.length ? entries : html`<li class="muted">${t('no-hits')}</li>`}
  </ol>`;
}
