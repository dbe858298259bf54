import { html, nothing } from 'lit';
import type { FloorPlan } from '../formats/floor-plan.js';
import type { Found } from '../formats/found.js';
import type { MazeTranslate } from '../translations/en.js';

type Size = Pick<FloorPlan, 'width' | 'height' | 'unit'>;

export function describeSize({ width, height, unit = 'cells' }: Size, t: MazeTranslate): string {
  const count = (cells: number) => (unit === 'rooms' ? Math.floor(cells / 2) : cells);
  return t(`found-${unit}`, { width: count(width), height: count(height) });
}

/** Says what a picture or a table of walls was read as. */
export function renderFound({ maze, unit, assumedEnds }: Found, t: MazeTranslate) {
  return html`<p part="found" class="muted">
    ${describeSize({ width: maze.width, height: maze.height, unit }, t)}
    ${assumedEnds ? t(`assumed-${assumedEnds}`) : nothing}
  </p>`;
}
