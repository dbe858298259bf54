import { html, nothing } from 'lit';
import type { Translate } from '../../common/language.js';
import type { BrickGame, Frame } from '../engine/index.js';
import type { BrickStrings } from '../translations/en.js';
import { renderBrick } from './brick.js';

/** Only the cells this near the ball are rendered; the styles keep them wide enough to fill. */
const REACH = 32;
/** On a longer field only every fifth cell has its number, so that long numbers have room. */
const MOST_NUMBERED_CELLS = 20;

const cannon = html`<svg class="cannon" viewBox="0 0 24 24">
  <path d="M2 12a5 5 0 015-5l14 1.5V7h2v10h-2v-1.5L7 17a5 5 0 01-5-5z" />
  <circle cx="9" cy="18" r="4" />
</svg>`;

function firstCell({ ball }: Frame): number {
  return Math.max(0, ball - REACH);
}

export function renderField(game: BrickGame, frame: Frame, t: Translate<BrickStrings>) {
  const { ball, bricks, hit, direction, speed } = frame;
  const [front] = bricks;
  const first = firstCell(frame);
  const length = Math.min(game.length - 1, ball + REACH) - first + 1;
  const numbered = game.length > MOST_NUMBERED_CELLS ? 5 : 1;
  const countdown = frame.hitsLeft || frame.holdLeft;

  const renderCell = (cell: number) => html`
    <div class="cell">
      ${cell === 0 ? cannon : cell < front.cell ? nothing : renderBrick(bricks[cell - front.cell].kind)}
      ${cell === front.cell && countdown ? html`<b part="count">${t.number(countdown)}</b>` : nothing}
      <small>${cell % numbered === 0 ? t.number(cell) : nothing}</small>
    </div>
  `;
  const motion = frame.holdLeft || ball === 0 ? 0 : direction * speed;
  const label = t('field', { ball, kind: t(front.kind), cell: front.cell });
  return html`
    <div part="field" dir="ltr" role="img" aria-label=${label}>
      <div class="strip">
        <div class="cells">${Array.from({ length }, (_, index) => renderCell(first + index))}</div>
        <div
          part="ball"
          data-motion=${motion}
          class=${hit ?? (ball === 0 ? 'loaded' : '')}
          ?data-hit=${hit}
        >
          <span>${hit && t(hit)}</span>
        </div>
      </div>
      <div class="overview"></div>
    </div>
  `;
}

/** Hands the frame's numbers to the styles. A `style` attribute would break under a strict CSP. */
export function placeField(field: HTMLElement, game: BrickGame, frame: Frame, glide: number): void {
  const numbers = {
    length: game.length,
    first: firstCell(frame),
    ball: frame.ball,
    front: frame.bricks[0].cell,
    glide,
  };
  for (const [name, value] of Object.entries(numbers)) {
    field.style.setProperty(`--_${name}`, String(value));
  }
}
