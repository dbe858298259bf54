import { Direction } from '../../engine/direction.js';
import type { Coordinates } from '../../engine/point.js';
import type { RunRequest } from './protocol.js';

export interface Watcher {
  /** `cell` is 0 for a point that is far outside the maze. */
  onProbe(cell: number): void;
  onUnlisted(member: string): void;
}

/** The classes that a solution is written against, in one dialect. */
export function starterClasses(request: RunRequest, watcher: Watcher) {
  const { dialect, width, height, walls } = request;
  const isStarter = dialect === 'starter';
  const rise = isStarter ? -1 : 1;
  const steps = { left: [-1, 0], up: [0, rise], right: [1, 0], down: [0, -rise] };
  const ways = [Direction.LEFT, Direction.UP, Direction.RIGHT, Direction.DOWN];
  const sides = Object.values(steps);
  const corners = [-1, 1].flatMap((dy) => [-1, 1].map((dx) => [dx, dy]));

  function isBlocked({ x, y }: Partial<Coordinates>): boolean {
    if (x === undefined || y === undefined) throw new TypeError('isBlocked takes a Point');
    const row = isStarter ? y + 1 : height - y;
    const whole = Number.isInteger(x) && Number.isInteger(y);
    const known = whole && x >= -1 && x <= width && row >= 0 && row <= height + 1;
    const cell = known ? row * (width + 2) + x + 1 : 0;
    watcher.onProbe(cell);
    return walls[cell] !== 0;
  }

  function unlisted<Value>(member: string, value: Value): Value {
    watcher.onUnlisted(member);
    return value;
  }

  const shifted = ({ x, y }: Coordinates, [dx, dy]: number[]) => new Point(x + dx, y + dy);
  const around = (point: Coordinates, offsets: number[][]) =>
    offsets.map((offset) => shifted(point, offset));

  class Point {
    constructor(
      public x: number,
      public y: number,
    ) {}

    equals(other: Coordinates): boolean {
      return this.x === other.x && this.y === other.y;
    }

    move(direction: Direction): Point {
      const way = ways.indexOf(direction);
      if (way < 0) throw new TypeError(`${direction} is not a Direction`);
      return unlisted('move', shifted(this, sides[way]));
    }

    get neighbors(): Point[] {
      return unlisted('neighbors', around(this, sides));
    }

    get diagonalNeighbors(): Point[] {
      return unlisted('diagonalNeighbors', around(this, corners));
    }

    get extendedNeighbors(): Point[] {
      return unlisted('extendedNeighbors', around(this, [...sides, ...corners]));
    }

    inBounds(width: number, height: number): boolean {
      return unlisted('inBounds', this.x >= 0 && this.x < width && this.y >= 0 && this.y < height);
    }
  }

  for (const [name, step] of Object.entries(steps)) {
    const neighbour = function (this: Point) {
      const next = shifted(this, step);
      return dialect === 'mutating' ? Object.assign(this, next) : next;
    };
    Object.defineProperty(
      Point.prototype,
      name,
      isStarter ? { get: neighbour } : { value: neighbour },
    );
  }
  if (!isStarter) Object.defineProperty(Point.prototype, 'isBlocked', { value: isBlocked });

  const inDialect = ({ x, y }: Coordinates) => ({ x, y: isStarter ? height - 1 - y : y });
  let start = inDialect(request.start);
  let end = inDialect(request.end);

  // A solution may move these for its own purposes. The judge has its own maze.
  class Maze {
    isBlocked = isBlocked;

    get startPoint(): Coordinates {
      return new Point(start.x, start.y);
    }

    set startPoint(point) {
      start = { ...point };
    }

    get endPoint(): Coordinates {
      return new Point(end.x, end.y);
    }

    set endPoint(point) {
      end = { ...point };
    }

    get width(): number {
      return unlisted('width', width);
    }

    get height(): number {
      return unlisted('height', height);
    }
  }

  return { Direction, Point, Maze };
}
