import { isBlank } from '../../common/engine/settings.js';
import { Maze } from '../engine/maze.js';
import { readOptionalPoint } from '../engine/point-setting.js';
import type { Coordinates } from '../engine/point.js';
import type { Draft } from './draft.js';
import { findEnds, type Ends } from './ends.js';
import { WALL } from './legend.js';
import { formatError } from './messages.js';
import { isDrawnInZeros, seemsToHaveZeroWalls } from './zero-walls.js';

export interface MazeOptions {
  /** A point or `"x,y"`, with y upward. It overrides the file's marker. */
  readonly start?: Coordinates | string | null;
  readonly end?: Coordinates | string | null;
  /** The symbols that are walls. All others but the markers are then open. */
  readonly wall?: string | null;
  /** For pictures: the pixels that a cell takes, or `auto` to count `start` and `end` in cells. */
  readonly cellSize?: number | string | null;
}

export function mazeOf({ width, height, cells }: Draft, { start, end }: Ends): Maze {
  const walls = new Uint8Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) walls[cell] = +(cells[cell] >= WALL);
  return Maze.fromCells(width, height, walls, start, end);
}

/** Refuses a draft whose symbols or ends are unclear. */
export function toMaze(draft: Draft, options?: MazeOptions): Maze {
  if (draft.refusal) throw draft.refusal([...(draft.symbols?.keys() ?? [])]);
  if (isBlank(options?.wall) && isDrawnInZeros(draft)) throw formatError('zero-is-wall');
  const ends = findEnds(draft, {
    start: readOptionalPoint('start', options?.start),
    end: readOptionalPoint('end', options?.end),
  });
  if (ends.fault) throw ends.fault;
  if (seemsToHaveZeroWalls(draft, ends)) throw formatError('zero-is-wall');
  return mazeOf(draft, ends);
}
