import { Point, type Coordinates } from './point.js';

/**
 * A maze's cells inside a ring of walls, so that searches need no bounds checks. A cell is an
 * index into `walls`, where rows run from the top and non-zero is wall. Never write to `walls`
 * once the grid belongs to a maze.
 */
export class Grid {
  readonly stride: number;
  readonly walls: Uint8Array;
  /** What to add to a cell to move in each of `DIRECTIONS`. */
  readonly offsets: readonly number[];

  /** Copies `cells`, which has no ring. */
  constructor(
    readonly width: number,
    readonly height: number,
    cells: Uint8Array,
  ) {
    const stride = width + 2;
    const walls = new Uint8Array(stride * (height + 2));
    // Spreading the rows out in place, last first, is quicker than making a view of each.
    walls.set(cells);
    for (let row = height - 1; row >= 0; row--) {
      const first = (row + 1) * stride + 1;
      walls.copyWithin(first, row * width, (row + 1) * width);
      walls[first - 1] = walls[first + width] = 1;
    }
    walls.fill(1, 0, stride).fill(1, -stride);
    this.stride = stride;
    this.walls = walls;
    this.offsets = [-1, -stride, 1, stride];
    Object.freeze(this);
  }

  cellAt({ x, y }: Coordinates): number {
    return (this.height - y) * this.stride + x + 1;
  }

  pointAt(cell: number): Point {
    return new Point((cell % this.stride) - 1, this.height - Math.floor(cell / this.stride));
  }
}
