import { clamp } from '../../common/engine/numbers.js';

/** CSS pixels from the square's top-left corner. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** A treasure is found from any distance below this. */
const FINDING_DISTANCE = 10;
const WHITE = 255;

/** The grey, from 0 to 255, of the square at a distance from the treasure. */
export function shade(distance: number): number {
  return Math.max(0, WHITE - Math.floor(distance / 2));
}

export function distanceBetween(a: Spot, b: Spot): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** Whether some pixel of a square of this size is near enough to find the treasure. */
export function isReachable(treasure: Spot, width: number, height: number): boolean {
  const x = clamp(Math.round(treasure.x), 0, width - 1);
  const y = clamp(Math.round(treasure.y), 0, height - 1);
  return distanceBetween({ x, y }, treasure) < FINDING_DISTANCE;
}

/** One immutable state of the game; each move gives the next. */
export class TreasureGame {
  constructor(
    readonly levels: readonly Spot[],
    /** The number of treasures found. */
    readonly level = 0,
    /** Absent while the pointer is outside the square. */
    readonly pointer?: Spot,
  ) {
    Object.freeze(this);
  }

  get won(): boolean {
    return this.level === this.levels.length;
  }

  /** From the pointer to the present treasure, if there are both. */
  get distance(): number | undefined {
    if (!this.pointer || this.won) return undefined;
    return distanceBetween(this.pointer, this.levels[this.level]);
  }

  get shade(): number {
    return this.won ? WHITE : shade(this.distance ?? Infinity);
  }

  /** One movement ends at most one level. */
  moveTo({ x, y }: Spot): TreasureGame {
    if (this.won) return this;
    const pointer = Object.freeze({ x: Math.floor(x), y: Math.floor(y) });
    const found = distanceBetween(pointer, this.levels[this.level]) < FINDING_DISTANCE;
    return new TreasureGame(this.levels, this.level + (found ? 1 : 0), pointer);
  }

  leave(): TreasureGame {
    return this.pointer ? new TreasureGame(this.levels, this.level) : this;
  }
}
