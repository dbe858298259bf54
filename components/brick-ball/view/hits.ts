import { html } from 'lit';
import type { Translate } from '../../common/language.js';
import type { BrickGame, Frame, Hit } from '../engine/index.js';
import type { BrickStrings } from '../translations/en.js';

const MOST_HITS = 30;

/** The newest first, each with the points that it has scored by this frame. */
export function latestHits(game: BrickGame, { move, holdLeft }: Frame): Hit[] {
  const near = game.hitNear(move);
  const count = near.round + (near.move <= move ? 1 : 0);
  return Array.from({ length: Math.min(count, MOST_HITS) }, (_, age) => {
    const hit = game.hitOf(count - 1 - age);
    return age === 0 && holdLeft ? { ...hit, points: 0 } : hit;
  });
}

export function renderPoints(points: number, t: Translate<BrickStrings>) {
  return html`<bdi class="points" dir="ltr">+${t.number(points)}</bdi>`;
}
