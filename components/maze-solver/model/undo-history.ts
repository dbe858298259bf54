import type { Maze } from '../engine/maze.js';

/** Each state is a whole maze, so a large one has fewer of them. */
const MOST_CELLS = 128e6;
const MOST_STATES = 500;

export type Way = 'undo' | 'redo';

export class UndoHistory {
  /** The states that lie each way, the nearest last. */
  #states: Record<Way, Maze[]> = { undo: [], redo: [] };

  canTravel(way: Way): boolean {
    return this.#states[way].length > 0;
  }

  record(before: Maze): void {
    const room = Math.min(MOST_STATES, Math.floor(MOST_CELLS / before.grid.walls.length));
    this.#states = { undo: [...this.#states.undo, before].slice(-room), redo: [] };
  }

  travel(way: Way, present: Maze): Maze | undefined {
    const next = this.#states[way].pop();
    if (next) this.#states[way === 'undo' ? 'redo' : 'undo'].push(present);
    return next;
  }
}
