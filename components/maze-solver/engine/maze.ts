import { excerpt } from '../../common/engine/errors.js';
import { numberSetting } from '../../common/engine/settings.js';
import { Grid } from './grid.js';
import { mazeError } from './messages.js';
import { readPoint } from './point-setting.js';
import type { Coordinates, Point } from './point.js';

/** The most cells that a maze may have on a side. */
export const MAX_SIDE = 4096;

const side = { min: 1, max: MAX_SIDE, fallback: 1, whole: true };
const readWidth = numberSetting('width', side);
const readHeight = numberSetting('height', side);

/** An immutable maze. Its start and end are always open cells. */
export class Maze {
  readonly width: number;
  readonly height: number;
  readonly startPoint: Point;
  readonly endPoint: Point;

  /** `cells` lists the top row first, and non-zero is wall. It is copied. */
  static fromCells(
    width: number,
    height: number,
    cells: Uint8Array | readonly number[],
    start: Coordinates,
    end: Coordinates,
  ): Maze {
    width = readWidth(width);
    height = readHeight(height);
    const expected = width * height;
    if (cells.length !== expected) {
      throw mazeError('cell-count', { width, height, expected, count: cells.length });
    }
    const bytes = ArrayBuffer.isView(cells) ? cells : Uint8Array.from(cells, (n) => (n ? 1 : 0));
    return new Maze(new Grid(width, height, bytes), start, end);
  }

  private constructor(
    /** The storage that searches and painters read. Not part of the stable API. */
    readonly grid: Grid,
    start: Coordinates,
    end: Coordinates,
  ) {
    this.width = grid.width;
    this.height = grid.height;
    this.startPoint = openPoint(this, 'start', start);
    this.endPoint = openPoint(this, 'end', end);
    Object.freeze(this);
  }

  /** True for a wall and for anything outside the maze. */
  isBlocked(point: Coordinates): boolean {
    return !this.contains(point) || this.grid.walls[this.grid.cellAt(point)] !== 0;
  }

  contains({ x, y }: Coordinates): boolean {
    const whole = Number.isInteger(x) && Number.isInteger(y);
    return whole && x >= 0 && x < this.width && y >= 0 && y < this.height;
  }

  /** A copy of the cells in the form that `fromCells` takes, with 1 for a wall. */
  toCells(): Uint8Array {
    const { width, height, stride, walls } = this.grid;
    const cells = new Uint8Array(width * height);
    for (let row = 0, index = 0; row < height; row++) {
      const first = (row + 1) * stride + 1;
      for (let cell = first; cell < first + width; cell++) cells[index++] = walls[cell] ? 1 : 0;
    }
    return cells;
  }

  /** The same walls with another start, end or both. */
  withEnds(start: Coordinates = this.startPoint, end: Coordinates = this.endPoint): Maze {
    return new Maze(this.grid, start, end);
  }

  /** This maze with walls built or removed. Points outside it, its start and its end are skipped. */
  withWalls(points: Iterable<Coordinates>, wall: boolean): Maze {
    const { width, height, startPoint, endPoint } = this;
    const cells = this.toCells();
    for (const point of points) {
      if (!this.contains(point) || startPoint.equals(point) || endPoint.equals(point)) continue;
      cells[(height - 1 - point.y) * width + point.x] = wall ? 1 : 0;
    }
    return Maze.fromCells(width, height, cells, startPoint, endPoint);
  }

  equals(other: Maze): boolean {
    const sameFrame =
      this.width === other.width &&
      this.height === other.height &&
      this.startPoint.equals(other.startPoint) &&
      this.endPoint.equals(other.endPoint);
    if (!sameFrame) return false;
    const ours = this.grid.walls;
    const theirs = other.grid.walls;
    if (ours === theirs) return true;
    for (let cell = 0; cell < ours.length; cell++) {
      if (!ours[cell] !== !theirs[cell]) return false;
    }
    return true;
  }
}

function openPoint(maze: Maze, name: string, given: Coordinates): Point {
  const point = readPoint(name, given);
  if (!maze.isBlocked(point)) return point;
  const params = { name, x: point.x, y: point.y, width: maze.width, height: maze.height };
  throw mazeError(maze.contains(point) ? 'point-on-wall' : 'point-outside', params);
}

export function readMazeOrText(given: unknown): string | Maze {
  if (typeof given === 'string' || isMaze(given)) return given;
  throw mazeError('not-a-maze', { value: excerpt(given) });
}

/** Goes by shape, since the maze may come from a second copy of the bundle. */
function isMaze(value: unknown): value is Maze {
  return typeof (value as Partial<Maze> | null)?.withEnds === 'function';
}
