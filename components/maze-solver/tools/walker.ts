import { html, nothing } from 'lit';
import { arrowOf } from '../../common/arrow-keys.js';
import { button, iconButton, stats } from '../../common/controls.js';
import type { Scene } from '../board/scene.js';
import type { Offset } from '../board/viewport.js';
import { Direction, DIRECTIONS } from '../engine/direction.js';
import { Walk } from '../engine/walk.js';
import type { MazeTranslate } from '../translations/en.js';
import type { Tool, ToolContext } from './tool.js';

const ARROW_ICONS = [
  'M19 12H5l6-6m0 12l-6-6',
  'M12 19V5l-6 6m12 0l-6-6',
  'M5 12h14l-6-6m0 12l6-6',
  'M12 5v14l-6-6m12 0l-6 6',
];

/** In CSS pixels. */
const LEAST_SWIPE = 16;
/** A flick is one move. A finger that stays down longer than this is followed cell by cell. */
const FLICK_MS = 400;

/** Walks the maze by arrow keys and swipes. */
export class Walker implements Tool {
  readonly #context: ToolContext;
  #latest?: Walk;
  /** The last move tried ran into a wall. */
  #bumped = false;
  #swipe = { from: { x: 0, y: 0 }, flickEnds: 0 };

  constructor(context: ToolContext) {
    this.#context = context;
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
    const cell = flickEnds ? (this.#context.board.viewport?.scale ?? 0) : 0;
    if (Math.max(Math.abs(dx), Math.abs(dy)) < Math.max(cell, LEAST_SWIPE * devicePixelRatio))
      return;
    this.#swipe = { from: pixel, flickEnds: flickEnds || now + FLICK_MS };
    if (Math.abs(dx) > Math.abs(dy)) this.#go(dx < 0 ? Direction.LEFT : Direction.RIGHT);
    else this.#go(dy < 0 ? Direction.UP : Direction.DOWN);
  }

  key(event: KeyboardEvent): boolean {
    const arrow = arrowOf(event);
    if (arrow !== undefined) this.#go(DIRECTIONS[arrow]);
    return arrow !== undefined;
  }

  adorn(scene: Scene, isReplay: boolean): Scene {
    const cells = this.#walk?.cells;
    return cells && !isReplay ? { ...scene, route: cells, routed: cells.length } : scene;
  }

  describe(t: MazeTranslate): string {
    if (!this.#walk) return '';
    const { position, openWays } = this.#walk;
    const ways = openWays.map((way) => t(way)).join(', ') || '—';
    const where = t('ways', { x: position.x, y: position.y, ways });
    return this.#bumped ? `${t('wall')}. ${where}` : where;
  }

  renderBar(t: MazeTranslate) {
    if (!this.#walk) return nothing;
    const { arrived, moves } = this.#walk;
    return html`<div class="row spread">
      <div class="row" dir="ltr">
        ${DIRECTIONS.map((way, index) =>
          iconButton({ label: t(way), path: ARROW_ICONS[index], action: () => this.#go(way) }),
        )}
      </div>
      ${arrived ? nothing : stats([[t('moves'), t.number(moves)]])}
      ${button({ label: t('restart'), action: () => this.#restart() })}
    </div>`;
  }

  /** Each maze has a walk of its own. */
  get #walk(): Walk | undefined {
    const maze = this.#context.document.shown;
    if (maze && this.#latest?.maze !== maze) {
      this.#latest = new Walk(maze);
      this.#bumped = false;
    }
    return this.#latest;
  }

  #restart(): void {
    this.#latest = undefined;
    if (this.#walk) this.#context.onWalk(this.#walk);
  }

  #go(way: Direction): void {
    const walk = this.#walk;
    if (!walk || walk.arrived) return;
    this.#bumped = !walk.go(way);
    this.#context.board.reveal(walk.position);
    this.#context.onWalk(walk);
  }
}
