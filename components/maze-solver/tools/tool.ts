import type { Board } from '../board/board.js';
import type { Scene } from '../board/scene.js';
import type { Offset } from '../board/viewport.js';
import type { Point } from '../engine/point.js';
import type { Walk } from '../engine/walk.js';
import type { Attempt } from '../judge/attempt.js';
import type { MazeDocument } from '../model/maze-document.js';
import type { MazeTranslate } from '../translations/en.js';

/** What one mode does on the board. Positions are canvas pixels. */
export interface Tool {
  press?(pixel: Offset): void;
  drag(pixel: Offset, previous: Offset): void;
  release?(): void;
  /** The drag turned out to be a pinch or a scroll. */
  cancel?(): void;
  /** True if the key was used. */
  key(event: KeyboardEvent): boolean;
  /** Adds the tool's own marks. `isReplay` tells that the scene has a route already. */
  adorn?(scene: Scene, isReplay: boolean): Scene;
  /** What a screen reader hears of it. */
  describe?(t: MazeTranslate): string;
  renderBar?(t: MazeTranslate, shown?: Attempt): unknown;
  /** Nothing is on the board, and nothing is on its way. */
  idle?(): void;
}

/** All that a tool may touch. */
export interface ToolContext {
  readonly board: Board;
  readonly document: MazeDocument;
  readonly inputs: { readonly fog?: number };
  readonly generate: () => void;
  readonly redraw: () => void;
  readonly openFile: (file: Blob) => void;
  /** A cell was clicked in `view` mode. */
  readonly onPick: (point: Point) => void;
  /** A walk has moved or begun again. */
  readonly onWalk: (walk: Walk) => void;
}
