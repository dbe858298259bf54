import type { Attempt } from '../judge/attempt.js';
import type { Scene } from './scene.js';

/** Anything that the board can play: a picture for each position from 0 to `duration`. */
export interface Replay {
  readonly duration: number;
  sceneAt(position: number): Scene;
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
