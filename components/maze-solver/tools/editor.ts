import { html } from 'lit';
import { arrowOf } from '../../common/arrow-keys.js';
import { button } from '../../common/controls.js';
import { fileButton } from '../../common/file-button.js';
import { symbolAt } from '../board/marks.js';
import type { Scene } from '../board/scene.js';
import { distanceBetween, type Offset } from '../board/viewport.js';
import { DIRECTIONS } from '../engine/direction.js';
import type { Maze } from '../engine/maze.js';
import { Point } from '../engine/point.js';
import type { MazeTranslate } from '../translations/en.js';
import type { Tool, ToolContext } from './tool.js';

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

function contentOf(maze: Maze, point: Point): Brush {
  if (point.equals(maze.startPoint)) return 'start';
  if (point.equals(maze.endPoint)) return 'end';
  return maze.isBlocked(point) ? 'wall' : 'floor';
}

/** What a stroke that begins at `point` does: it carries a marker, or flips the cell's kind. */
function brushAt(maze: Maze, point: Point): Brush {
  const content = contentOf(maze, point);
  if (content === 'wall') return 'floor';
  return content === 'floor' ? 'wall' : content;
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
  readonly #context: ToolContext;
  #stroke?: { maze: Maze; brush: Brush; last: Point };
  /** The keyboard's cell, once a key has been used. */
  #cursor?: Point;

  constructor(context: ToolContext) {
    this.#context = context;
  }

  press(pixel: Offset): void {
    const { board, document } = this.#context;
    const maze = document.shown;
    const { viewport } = board;
    this.#cursor = undefined;
    if (!maze || !viewport) return;
    // On small cells, a marker is drawn larger than the one that it stands on.
    const marker = [maze.endPoint, maze.startPoint].find((end) => {
      const symbol = symbolAt(viewport, end);
      return symbol.size > viewport.scale && distanceBetween(pixel, symbol) < symbol.size / 2;
    });
    const point = marker ?? board.pointAt(pixel);
    this.#draw(maze, brushAt(maze, point), point, point);
  }

  drag(pixel: Offset): void {
    const stroke = this.#liveStroke;
    const point = this.#context.board.pointAt(pixel);
    if (stroke && !point.equals(stroke.last))
      this.#draw(stroke.maze, stroke.brush, stroke.last, point);
  }

  release(): void {
    const stroke = this.#liveStroke;
    this.#stroke = undefined;
    if (stroke) this.#context.document.edit(stroke.maze);
  }

  cancel(): void {
    this.#stroke = undefined;
    this.#context.document.sketch(undefined);
  }

  key(event: KeyboardEvent): boolean {
    const { board, document, redraw } = this.#context;
    // A Persian keyboard has no Latin letters, so there the key's place counts instead.
    const code = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
    if (event.ctrlKey || event.metaKey) {
      if (code !== 'KeyZ' && code !== 'KeyY') return false;
      document.travel(code === 'KeyY' || event.shiftKey ? 'redo' : 'undo');
      return true;
    }

    const maze = document.shown;
    if (!maze) return false;
    const arrow = arrowOf(event);
    let cursor = this.#cursorIn(maze) ?? maze.startPoint;
    let brush = KEY_BRUSHES[code];
    if (arrow !== undefined) {
      const next = cursor.move(DIRECTIONS[arrow]);
      // With Shift, the arrow drags along whatever is under the cursor.
      if (event.shiftKey) brush = contentOf(maze, cursor);
      if (maze.contains(next)) cursor = next;
    } else if (event.key === ' ' || event.key === 'Enter') brush = brushAt(maze, cursor);
    else if (!brush) return false;

    this.#cursor = cursor;
    board.reveal(cursor);
    if (brush) document.edit(apply(maze, brush, cursor, cursor));
    redraw();
    return true;
  }

  adorn(scene: Scene): Scene {
    return { ...scene, cursor: this.#cursorIn(scene.maze) };
  }

  describe(t: MazeTranslate): string {
    const maze = this.#context.document.shown;
    const cursor = maze && this.#cursorIn(maze);
    return cursor
      ? t('cell', { x: cursor.x, y: cursor.y, content: t(contentOf(maze, cursor)) })
      : '';
  }

  renderBar(t: MazeTranslate) {
    const { document, openFile } = this.#context;
    const undo = () => document.travel('undo');
    const redo = () => document.travel('redo');
    return html`<div class="row">
      ${button({ label: t('undo'), disabled: !document.canUndo, action: undo })}
      ${button({ label: t('redo'), disabled: !document.canRedo, action: redo })}
      ${fileButton(t('open'), openFile)}
    </div>`;
  }

  /** A stroke ends when another maze takes the board from under it. */
  get #liveStroke() {
    return this.#stroke?.maze === this.#context.document.shown ? this.#stroke : undefined;
  }

  #cursorIn(maze: Maze): Point | undefined {
    return this.#cursor && maze.contains(this.#cursor) ? this.#cursor : undefined;
  }

  #draw(before: Maze, brush: Brush, from: Point, to: Point): void {
    const maze = apply(before, brush, from, to);
    this.#stroke = { maze, brush, last: to };
    this.#context.document.sketch(maze);
  }
}
