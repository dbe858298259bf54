import type { Offset } from '../view/viewport.js';

/** What one pointer and the keyboard do on the board, in one mode. Positions are canvas pixels. */
export interface Tool {
  press?(pixel: Offset): void;
  drag(pixel: Offset, previous: Offset): void;
  release?(): void;
  /** The drag turned out to be a pinch. */
  cancel?(): void;
  /** True if the key was used. */
  key(event: KeyboardEvent): boolean;
}
