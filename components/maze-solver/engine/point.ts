import { Direction, DIRECTIONS } from './direction.js';

export interface Coordinates {
  readonly x: number;
  readonly y: number;
}

/** An immutable cell position. `y` grows upward. */
export class Point implements Coordinates {
  constructor(
    readonly x: number,
    readonly y: number,
  ) {
    Object.freeze(this);
  }

  equals(other: Coordinates): boolean {
    return this.x === other.x && this.y === other.y;
  }

  left(): Point {
    return new Point(this.x - 1, this.y);
  }

  right(): Point {
    return new Point(this.x + 1, this.y);
  }

  up(): Point {
    return new Point(this.x, this.y + 1);
  }

  down(): Point {
    return new Point(this.x, this.y - 1);
  }

  move(direction: Direction): Point {
    if (direction === Direction.LEFT) return this.left();
    if (direction === Direction.RIGHT) return this.right();
    return direction === Direction.UP ? this.up() : this.down();
  }

  /** Left, up, right, down. */
  get neighbors(): Point[] {
    return DIRECTIONS.map((direction) => this.move(direction));
  }

  get diagonalNeighbors(): Point[] {
    return [this.left().up(), this.right().up(), this.right().down(), this.left().down()];
  }

  get extendedNeighbors(): Point[] {
    return [...this.neighbors, ...this.diagonalNeighbors];
  }

  inBounds(width: number, height: number): boolean {
    return this.x >= 0 && this.x < width && this.y >= 0 && this.y < height;
  }

  /** `x,y`, as the `start` and `end` attributes take it. */
  toString(): string {
    return `${this.x},${this.y}`;
  }
}
