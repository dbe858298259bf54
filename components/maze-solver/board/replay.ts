import type { Point } from '../engine/point.js';
import type { Attempt } from '../judge/attempt.js';
import type { Scene } from './scene.js';

/** Anything that the board can play: a picture for each position from 0 to `duration`. */
export interface Replay {
  readonly duration: number;
  /** Steps a second, where the usual rate would not suit. */
  readonly rate?: number;
  sceneAt(position: number): Scene;
  /** The first position after `position`, and up to `target`, at which playing is to pause. */
  nextPause?(position: number, target: number): number | undefined;
  /** The position that a click on a cell jumps to. */
  positionOf?(point: Point): number | undefined;
}

/** Shows the search, then the route, then the fault if there is one. */
export function replayOf({ maze, trace, cells, fault }: Attempt): Replay {
  const steps = trace?.order.length ?? 0;
  return {
    duration: steps + cells.length - (fault ? 0 : 1),
    sceneAt(position) {
      const moves = position - steps;
      return {
        maze,
        trace,
        searched: Math.min(position, steps),
        route: cells,
        routed: moves > 0 ? Math.min(moves + 1, cells.length) : 0,
        fault: moves >= cells.length ? fault : undefined,
      };
    },
  };
}
