import { arrowOf } from '../../common/arrow-keys.js';
import { wantsLessMotion } from '../../common/playback/player.js';
import { symbolAt } from '../board/marks.js';
import type { Layer, Scene } from '../board/scene.js';
import { distanceBetween, type Offset } from '../board/viewport.js';
import { Direction, DIRECTIONS } from '../engine/direction.js';
import type { Coordinates } from '../engine/point.js';
import { Walk } from '../engine/walk.js';
import type { Attempt } from '../judge/attempt.js';
import { renderWalkBar } from '../panels/walk-bar.js';
import type { MazeTranslate } from '../translations/en.js';
import type { Tool, ToolContext } from './tool.js';

/** In CSS pixels. */
const LEAST_SWIPE = 16;
const GLIDE_MS = 90;
const NIGHT = '#0b0e13';

function waysAlong(dx: number, dy: number): Direction[] {
  const across = dx ? [dx < 0 ? Direction.LEFT : Direction.RIGHT] : [];
  const upward = dy ? [dy < 0 ? Direction.DOWN : Direction.UP] : [];
  return Math.abs(dx) > Math.abs(dy) ? [...across, ...upward] : [...upward, ...across];
}

/** Covers all but the cells within `reach` of the walker. */
function fogAround(walker: Coordinates, reach: number): Layer {
  return (context, viewport) => {
    const { x, y } = symbolAt(viewport, walker);
    const { left, top, scale, maze } = viewport;
    const lantern = context.createRadialGradient(
      x,
      y,
      (reach - 0.4) * scale,
      x,
      y,
      (reach + 0.5) * scale,
    );
    lantern.addColorStop(0, `${NIGHT}00`);
    lantern.addColorStop(1, NIGHT);
    context.fillStyle = lantern;
    context.fillRect(left, top, maze.width * scale, maze.height * scale);
  };
}

/** Walks the maze by arrow keys, swipes and tracing. */
export class Walker implements Tool {
  readonly #context: ToolContext;
  #latest?: Walk;
  /** The last move tried ran into a wall. */
  #bumped = false;
  /** When the first and the latest move were made, and where the walker was seen at the latest. */
  #times?: { first: number; latest: number; from: Coordinates };
  /** A pointer that went down on the walker traces. Any other swipes, once. */
  #gesture?: 'trace' | Offset;
  #isRedrawDue = { frame: false, clock: false };

  constructor(context: ToolContext) {
    this.#context = context;
  }

  press(pixel: Offset): void {
    const { viewport } = this.#context.board;
    if (!viewport || !this.#walk) return;
    const walker = symbolAt(viewport, this.#walk.position);
    const isOnWalker =
      distanceBetween(pixel, walker) < Math.max(walker.size, LEAST_SWIPE * devicePixelRatio);
    this.#gesture = isOnWalker ? 'trace' : pixel;
  }

  drag(pixel: Offset): void {
    const gesture = this.#gesture;
    if (gesture === 'trace') this.#trace(this.#context.board.pointAt(pixel));
    else if (gesture && distanceBetween(pixel, gesture) > LEAST_SWIPE * devicePixelRatio) {
      this.#gesture = undefined;
      this.#go(waysAlong(pixel.x - gesture.x, gesture.y - pixel.y)[0]);
    }
  }

  release(): void {
    this.#gesture = undefined;
  }

  key(event: KeyboardEvent): boolean {
    const arrow = arrowOf(event);
    if (arrow === undefined) return false;
    const way = event.repeat ? this.#walk?.wayOnward(DIRECTIONS[arrow]) : DIRECTIONS[arrow];
    if (way) this.#go(way);
    return true;
  }

  /** A walk whose start is its end is over before any move. */
  idle(): void {
    if (this.#walk?.arrived) this.#context.onWalk(this.#walk);
  }

  adorn(scene: Scene, isReplay: boolean): Scene {
    const walk = this.#walk;
    if (!walk || isReplay) return scene;
    const { fog } = this.#context.inputs;
    const head = this.#headOf(walk);
    // While it glides onto a new cell, the line ends where it is.
    const routed = walk.cells.length - (head !== walk.position && walk.isAdvancing ? 1 : 0);
    return { ...scene, route: walk.cells, routed, head, layers: fog ? [fogAround(head, fog)] : [] };
  }

  describe(t: MazeTranslate): string {
    if (!this.#walk) return '';
    const { position, openWays } = this.#walk;
    const ways = openWays.map((way) => t(way)).join(', ') || '—';
    const where = t('ways', { x: position.x, y: position.y, ways });
    return this.#bumped ? `${t('wall')}. ${where}` : where;
  }

  renderBar(t: MazeTranslate, shown?: Attempt) {
    if (!this.#walk) return undefined;
    const { arrived, moves } = this.#walk;
    const times = this.#times;
    const elapsed = times ? (arrived ? times.latest : performance.now()) - times.first : 0;
    if (times && !arrived)
      this.#redrawBy('clock', (redraw) => setTimeout(redraw, 1000 - (elapsed % 1000)));
    const shortest = shown?.outcome.by === 'player' ? shown.outcome.shortest : null;
    const actions = {
      go: this.#go.bind(this),
      restart: () => this.#restart(),
      next: this.#context.generate,
    };
    return renderWalkBar({ moves, seconds: Math.floor(elapsed / 1000), shortest, ...actions }, t);
  }

  /** Each maze has a walk of its own. */
  get #walk(): Walk | undefined {
    const maze = this.#context.document.shown;
    if (maze && this.#latest?.maze !== maze) {
      this.#latest = new Walk(maze);
      this.#bumped = false;
      this.#times = undefined;
    }
    return this.#latest;
  }

  /** Where the walker is seen: on its way from the cell before, or there. */
  #headOf({ position }: Walk): Coordinates {
    const times = this.#times;
    const left = times ? 1 - (performance.now() - times.latest) / GLIDE_MS : 0;
    if (!times || left <= 0 || wantsLessMotion()) return position;
    this.#redrawBy('frame', requestAnimationFrame);
    const along = (axis: keyof Coordinates) =>
      position[axis] + (times.from[axis] - position[axis]) * left;
    return { x: along('x'), y: along('y') };
  }

  #redrawBy(cause: 'frame' | 'clock', schedule: (redraw: () => void) => unknown): void {
    if (this.#isRedrawDue[cause]) return;
    this.#isRedrawDue[cause] = true;
    schedule(() => {
      this.#isRedrawDue[cause] = false;
      this.#context.redraw();
    });
  }

  /** Every move goes nearer to the pointer, so none is made that was not traced. */
  #trace(target: Coordinates): void {
    const walk = this.#walk;
    while (walk && !walk.arrived) {
      const { position, openWays } = walk;
      const way = waysAlong(target.x - position.x, target.y - position.y).find((each) =>
        openWays.includes(each),
      );
      if (!way) return;
      this.#go(way);
    }
  }

  #restart(): void {
    this.#latest = undefined;
    if (this.#walk) this.#context.onWalk(this.#walk);
  }

  #go(way: Direction): void {
    const walk = this.#walk;
    if (!walk || walk.arrived) return;
    const from = walk.position;
    const now = performance.now();
    this.#bumped = !walk.go(way);
    if (!this.#bumped) this.#times = { first: this.#times?.first ?? now, latest: now, from };
    // Panning under a tracing pointer would carry the walker on by itself.
    if (this.#gesture !== 'trace') this.#context.board.reveal(walk.position);
    this.#context.onWalk(walk);
  }
}
