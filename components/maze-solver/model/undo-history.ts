import type { Maze } from '../engine/maze.js';

/** Each state is a whole maze, so a large one has fewer of them. */
const MOST_CELLS = 128e6;
const MOST_STATES = 500;

export class UndoHistory {
  #past: Maze[] = [];
  #future: Maze[] = [];

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  record(before: Maze): void {
    const room = Math.min(MOST_STATES, Math.floor(MOST_CELLS / before.grid.walls.length));
    this.#past = [...this.#past, before].slice(-room);
    this.#future = [];
  }

  undo(present: Maze): Maze | undefined {
    if (this.canUndo) this.#future.push(present);
    return this.#past.pop();
  }

  redo(present: Maze): Maze | undefined {
    if (this.canRedo) this.#past.push(present);
    return this.#future.pop();
  }
}
