import { Maze } from '../engine/maze.js';
import { readOptionalPoint } from '../engine/point-setting.js';
import type { Coordinates } from '../engine/point.js';
import type { Draft } from './draft.js';
import { chooseEnds } from './ends.js';
import { WALL } from './legend.js';
import { formatError } from './messages.js';
import { seemsToHaveZeroWalls } from './zero-walls.js';

export interface MazeOptions {
  /** A point or `"x,y"`, with y upward. It overrides the file's marker. */
  readonly start?: Coordinates | string | null;
  readonly end?: Coordinates | string | null;
  /** The symbols that are walls. All others but the markers are then open. */
  readonly wall?: string | null;
}

export function toMaze(draft: Draft, options?: MazeOptions): Maze {
  const ends = chooseEnds(draft, {
    start: readOptionalPoint('start', options?.start),
    end: readOptionalPoint('end', options?.end),
  });
  if (seemsToHaveZeroWalls(draft, ends)) throw formatError('zero-is-wall');
  const { width, height, cells } = draft;
  const walls = new Uint8Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) walls[cell] = +(cells[cell] >= WALL);
  return Maze.fromCells(width, height, walls, ends.start, ends.end);
}
