import { arrowOf } from '../../common/arrow-keys.js';
import { Direction, DIRECTIONS } from '../engine/direction.js';
import { Walk } from '../engine/walk.js';
import type { MazeSource } from '../maze-source.js';
import type { Board } from '../view/board.js';
import type { Offset } from '../view/viewport.js';
import type { Tool } from './tool.js';

/** In CSS pixels. */
const LEAST_SWIPE = 16;
/** A flick is one move. A finger that stays down longer than this is followed cell by cell. */
const FLICK_MS = 400;

/** Walks the maze by arrow keys and swipes. */
export class Walker implements Tool {
  /** The last move tried ran into a wall. */
  bumped = false;

  readonly #source: MazeSource;
  readonly #board: Board;
  readonly #onMove: (walk: Walk) => void;
  #walk?: Walk;
  #swipe = { from: { x: 0, y: 0 }, flickEnds: 0 };

  constructor(source: MazeSource, board: Board, onMove: (walk: Walk) => void) {
    this.#source = source;
    this.#board = board;
    this.#onMove = onMove;
  }

  get walk(): Walk {
    const maze = this.#source.require();
    if (this.#walk?.maze !== maze) {
      this.#walk = new Walk(maze);
      this.bumped = false;
    }
    return this.#walk;
  }

  restart(): void {
    this.#walk = undefined;
  }

  go(way: Direction): void {
    const { walk } = this;
    if (walk.arrived) return;
    this.bumped = !walk.go(way);
    this.#board.reveal(walk.position);
    this.#onMove(walk);
  }

  press(from: Offset): void {
    this.#swipe = { from, flickEnds: 0 };
  }

  drag(pixel: Offset): void {
    const { from, flickEnds } = this.#swipe;
    const now = performance.now();
    if (now < flickEnds) {
      this.#swipe.from = pixel;
      return;
    }
    const [dx, dy] = [pixel.x - from.x, pixel.y - from.y];
    const cell = flickEnds ? (this.#board.viewport?.scale ?? 0) : 0;
    if (Math.max(Math.abs(dx), Math.abs(dy)) < Math.max(cell, LEAST_SWIPE * devicePixelRatio))
      return;
    this.#swipe = { from: pixel, flickEnds: flickEnds || now + FLICK_MS };
    if (Math.abs(dx) > Math.abs(dy)) this.go(dx < 0 ? Direction.LEFT : Direction.RIGHT);
    else this.go(dy < 0 ? Direction.UP : Direction.DOWN);
  }

  key(event: KeyboardEvent): boolean {
    const arrow = arrowOf(event);
    if (arrow !== undefined) this.go(DIRECTIONS[arrow]);
    return arrow !== undefined;
  }
}
