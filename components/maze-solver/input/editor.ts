import { arrowOf } from '../../common/arrow-keys.js';
import { DIRECTIONS } from '../engine/direction.js';
import type { Maze } from '../engine/maze.js';
import { Point } from '../engine/point.js';
import type { MazeSource } from '../maze-source.js';
import type { Board } from '../view/board.js';
import type { Offset } from '../view/viewport.js';
import type { Tool } from './tool.js';

type Brush = 'start' | 'end' | 'wall' | 'floor';

/** Every cell on the way, so that a quick stroke leaves no gaps. */
function lineBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  const along = (a: number, b: number, step: number) => Math.round(a + ((b - a) * step) / steps);
  return Array.from(
    { length: steps + 1 },
    (_, step) => new Point(along(from.x, to.x, step), along(from.y, to.y, step)),
  );
}

export function contentOf(maze: Maze, point: Point): Brush {
  if (point.equals(maze.startPoint)) return 'start';
  if (point.equals(maze.endPoint)) return 'end';
  return maze.isBlocked(point) ? 'wall' : 'floor';
}

/** What a stroke that begins at `point` does: it carries a marker, or flips the cell's kind. */
function brushAt(maze: Maze, point: Point): Brush {
  const content = contentOf(maze, point);
  return content === 'wall' ? 'floor' : content === 'floor' ? 'wall' : content;
}

function apply(maze: Maze, brush: Brush, from: Point, to: Point): Maze {
  if (brush === 'wall' || brush === 'floor') {
    return maze.withWalls(lineBetween(from, to), brush === 'wall');
  }
  if (maze.isBlocked(to)) return maze;
  return brush === 'start' ? maze.withEnds(to) : maze.withEnds(undefined, to);
}

const KEY_BRUSHES: Partial<Record<string, Brush>> = { KeyS: 'start', KeyE: 'end' };

/** Draws and erases walls and moves the start and end, by pointer or keyboard. */
export class Editor implements Tool {
  readonly #source: MazeSource;
  readonly #board: Board;
  readonly #redraw: () => void;
  #stroke?: { before: Maze; brush: Brush; last: Point };
  #cursor?: Point;

  constructor(source: MazeSource, board: Board, redraw: () => void) {
    this.#source = source;
    this.#board = board;
    this.#redraw = redraw;
  }

  /** The keyboard's cell, once a key has been used. */
  get cursor(): Point | undefined {
    return this.#cursor && this.#source.maze?.contains(this.#cursor) ? this.#cursor : undefined;
  }

  press(pixel: Offset): void {
    const before = this.#source.require();
    const point = this.#board.pointAt(pixel);
    this.#cursor = undefined;
    this.#stroke = { before, brush: brushAt(before, point), last: point };
    this.#source.preview(apply(before, this.#stroke.brush, point, point));
  }

  drag(pixel: Offset): void {
    const stroke = this.#stroke;
    const point = this.#board.pointAt(pixel);
    if (!stroke || point.equals(stroke.last)) return;
    this.#source.preview(apply(this.#source.require(), stroke.brush, stroke.last, point));
    stroke.last = point;
  }

  release(): void {
    if (this.#stroke) this.#source.commit(this.#source.require(), this.#stroke.before);
    this.#stroke = undefined;
  }

  cancel(): void {
    if (this.#stroke) this.#source.preview(this.#stroke.before);
    this.#stroke = undefined;
  }

  key(event: KeyboardEvent): boolean {
    // A Persian keyboard has no Latin letters, so there the key's place counts instead.
    const code = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
    if (event.ctrlKey || event.metaKey) {
      if (code !== 'KeyZ' && code !== 'KeyY') return false;
      this.#source.travel(code === 'KeyY' || event.shiftKey ? 'redo' : 'undo');
      return true;
    }

    const maze = this.#source.require();
    const arrow = arrowOf(event);
    let cursor = this.cursor ?? maze.startPoint;
    let brush = KEY_BRUSHES[code];
    if (arrow !== undefined) {
      const next = cursor.move(DIRECTIONS[arrow]);
      // With Shift, the arrow drags along whatever is under the cursor.
      if (event.shiftKey) brush = contentOf(maze, cursor);
      if (maze.contains(next)) cursor = next;
    } else if (event.key === ' ' || event.key === 'Enter') brush = brushAt(maze, cursor);
    else if (!brush) return false;

    this.#cursor = cursor;
    this.#board.reveal(cursor);
    if (brush) this.#source.commit(apply(maze, brush, cursor, cursor));
    this.#redraw();
    return true;
  }
}
