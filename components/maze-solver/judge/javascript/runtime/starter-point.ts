import { DIRECTIONS, type Direction } from '../../../engine/direction.js';
import type { Coordinates } from '../../../engine/point.js';
import type { Dialect } from '../../outcome.js';

type Step = readonly [dx: number, dy: number];

/** The `Point` that a solution is written against, in one dialect. */
export function pointClass(dialect: Dialect, noteUnlisted: (member: string) => void) {
  const up = dialect === 'starter' ? -1 : 1;
  const steps: Record<string, Step> = { left: [-1, 0], up: [0, up], right: [1, 0], down: [0, -up] };
  const sides = Object.values(steps);
  const corners: Step[] = [
    [-1, -up],
    [-1, up],
    [1, up],
    [1, -up],
  ];

  // The starter leaves the other coordinate alone, so one that is a string stays as it is.
  const shifted = ({ x, y }: Coordinates, [dx, dy]: Step) =>
    new Point(dx ? x + dx : x, dy ? y + dy : y);

  function around(member: string, point: Coordinates, offsets: Step[]): Point[] {
    noteUnlisted(member);
    return offsets.map((offset) => shifted(point, offset));
  }

  class Point {
    constructor(
      public x: number,
      public y: number,
    ) {}

    equals(other?: Coordinates | null): boolean {
      return !!other && this.x === other.x && this.y === other.y;
    }

    move(direction: Direction): Point {
      const way = DIRECTIONS.indexOf(direction);
      if (way < 0) throw new TypeError(`${direction} is not a Direction`);
      noteUnlisted('move');
      return shifted(this, sides[way]);
    }

    get neighbors(): Point[] {
      return around('neighbors', this, sides);
    }

    get diagonalNeighbors(): Point[] {
      return around('diagonalNeighbors', this, corners);
    }

    get extendedNeighbors(): Point[] {
      return around('extendedNeighbors', this, [...sides, ...corners]);
    }

    inBounds(width: number, height: number): boolean {
      noteUnlisted('inBounds');
      return this.x >= 0 && this.x < width && this.y >= 0 && this.y < height;
    }
  }

  for (const [name, step] of Object.entries(steps)) {
    const neighbour = function (this: Point) {
      const next = shifted(this, step);
      return dialect === 'mutating' ? Object.assign(this, next) : next;
    };
    const member =
      dialect === 'starter' ? { get: neighbour } : { value: neighbour, writable: true };
    Object.defineProperty(Point.prototype, name, { ...member, configurable: true });
  }
  return Point;
}
