import { isBlank } from '../../common/engine/settings.js';
import { Maze } from '../engine/maze.js';
import { readOptionalPoint } from '../engine/point-setting.js';
import type { Coordinates } from '../engine/point.js';
import { areBoth, findEnds, unclearEnds } from './ends.js';
import { WALL, type FloorPlan } from './floor-plan.js';
import { formatError } from './messages.js';
import { withZeroWalls } from './zero-walls.js';

export interface MazeOptions {
  /** A point or `"x,y"`, with y upward. It overrides the file's marker. */
  readonly start?: Coordinates | string | null;
  readonly end?: Coordinates | string | null;
  /** The symbols that are walls. All others but the markers are then open. */
  readonly wall?: string | null;
}

export function toMaze(plan: FloorPlan, options?: MazeOptions): Maze {
  if (plan.refusal) throw plan.refusal;
  const ends = findEnds(plan, {
    start: readOptionalPoint('start', options?.start),
    end: readOptionalPoint('end', options?.end),
  });
  if (isBlank(options?.wall) && withZeroWalls(plan, ends)) throw formatError('zero-is-wall');
  if (!areBoth(ends)) throw unclearEnds(plan);
  const { width, height, cells } = plan;
  const walls = new Uint8Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) walls[cell] = cells[cell] === WALL ? 1 : 0;
  return Maze.fromCells(width, height, walls, ends.start, ends.end);
}
