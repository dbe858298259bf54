import { html } from 'lit';
import { icon } from '../../common/controls.js';
import type { BrickKind } from '../engine/index.js';

const ICONS: Record<BrickKind, string> = {
  quick: 'M13 2L5 14h6l-1 8 9-13h-6z',
  tough: 'M12 3l8 3v6q0 7-8 9-8-2-8-9V6z',
  magic: 'M11 4q1 8 8 9-7 1-8 9-1-8-8-9 7-1 8-9zM19 2v4m-2-2h4',
  magnet: 'M4 4h5v9a3 3 0 006 0V4h5v9a8 8 0 01-16 0zm0 4h5m6 0h5',
  fast: 'M5 5l7 7-7 7m8-14l7 7-7 7',
  slow: 'M6 3h12M6 21h12M7 3q0 6 5 9-5 3-5 9M17 3q0 6-5 9 5 3 5 9',
};

export function renderBrick(kind: BrickKind) {
  return html`<span part="brick ${kind}" class="brick ${kind}">${icon(ICONS[kind])}</span>`;
}
