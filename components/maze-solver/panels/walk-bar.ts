import { html, nothing } from 'lit';
import { button, iconButton, stats } from '../../common/controls.js';
import { DIRECTIONS, type Direction } from '../engine/direction.js';
import type { MazeTranslate } from '../translations/en.js';

interface WalkView {
  moves: number;
  seconds: number;
  /** Known once the walk is over. */
  shortest: number | null;
  go: (way: Direction) => void;
  restart: () => void;
  next: () => void;
}

const ARROW_ICONS = [
  'M19 12H5l6-6m0 12l-6-6',
  'M12 19V5l-6 6m12 0l-6-6',
  'M5 12h14l-6-6m0 12l6-6',
  'M12 5v14l-6-6m12 0l-6 6',
];

function starsFor(moves: number, shortest: number): number {
  if (moves === shortest) return 3;
  return moves <= 1.5 * shortest ? 2 : 1;
}

function formatClock(seconds: number, t: MazeTranslate): string {
  const minutes = t.number(Math.floor(seconds / 60));
  return `${minutes}:${t.number(seconds % 60).padStart(2, t.number(0))}`;
}

function renderRating(moves: number, shortest: number, t: MazeTranslate) {
  const stars = starsFor(moves, shortest);
  return html`<span part="rating" role="img" aria-label=${t('rating', { stars })}
    >${'★'.repeat(stars).padEnd(3, '☆')}</span
  >`;
}

export function renderWalkBar(
  { moves, seconds, shortest, go, restart, next }: WalkView,
  t: MazeTranslate,
) {
  const arrows = DIRECTIONS.map((way, index) =>
    iconButton({ label: t(way), path: ARROW_ICONS[index], action: () => go(way) }),
  );
  return html`<div class="row spread">
    ${shortest === null ? html`<div class="row" dir="ltr">${arrows}</div>` : renderRating(moves, shortest, t)}
    ${stats([
      [t('moves'), t.number(moves)],
      [t('time'), formatClock(seconds, t)],
    ])}
    <div class="row">
      ${button({ label: t('restart'), action: restart })}
      ${shortest === null ? nothing : button({ label: t('next-maze'), look: 'primary', action: next })}
    </div>
  </div>`;
}
