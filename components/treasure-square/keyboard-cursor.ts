import { arrowOf, SCREEN_STEPS } from '../common/arrow-keys.js';
import { clamp } from '../common/engine/numbers.js';
import type { Spot } from './engine/game.js';

/** No spot is more than 8 pixels from this lattice, so plain presses can find any treasure. */
const STRIDE = 8;
const LONG_STRIDE = 32;

export function centreOf(square: HTMLElement): Spot {
  return { x: Math.floor(square.offsetWidth / 2), y: Math.floor(square.offsetHeight / 2) };
}

/** Where an arrow key takes the cursor; nothing for any other key. */
export function cursorAfter(event: KeyboardEvent, from: Spot, square: HTMLElement) {
  const arrow = arrowOf(event);
  if (arrow === undefined) return undefined;
  const stride = event.shiftKey ? LONG_STRIDE : STRIDE;
  return {
    x: clamp(from.x + SCREEN_STEPS[arrow].x * stride, 0, square.offsetWidth - 1),
    y: clamp(from.y + SCREEN_STEPS[arrow].y * stride, 0, square.offsetHeight - 1),
  };
}

/** A ring drawn as a background, since the page's own square may be positioned in any way. */
export function cursorImage({ x, y }: Spot): string {
  const ring = 'var(--treasure-cursor, #f5a623) 4px 7px, #000 8px, #0000 9px';
  return `radial-gradient(circle at ${x}px ${y}px, #0000 2px, #000 3px, ${ring})`;
}
