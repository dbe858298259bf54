import type { Maze } from '../engine/maze.js';
import { UndoHistory } from './undo-history.js';

/** `own` is the user's work: drawn, opened or brought back by Undo. */
export type Origin = 'generated' | 'given' | 'own';

interface Listeners {
  /** What is shown, or what can be undone, may have changed. */
  onChange(): void;
  /** The user finished an edit, or undid or redid one. */
  onEdit(maze: Maze): void;
}

/**
 * The maze that an element is about, its edits, and what stands in front of it for now. Nothing
 * that the user made leaves it but by way of the history.
 */
export class MazeDocument {
  readonly #listeners: Listeners;
  readonly #history = new UndoHistory();
  #maze?: Maze;
  #origin: Origin = 'generated';
  /** An edit that is not finished. */
  #sketch?: Maze;
  /** Another maze that is being looked at, such as a graded case. */
  #inspected?: Maze;
  #hasBeenOwn = false;

  constructor(listeners: Listeners) {
    this.#listeners = listeners;
  }

  /** Absent until there has been a good one. */
  get maze(): Maze | undefined {
    return this.#maze;
  }

  get shown(): Maze | undefined {
    return this.#sketch ?? this.#inspected ?? this.#maze;
  }

  get isGenerated(): boolean {
    return this.#origin === 'generated' && this.shown === this.#maze;
  }

  get isInspecting(): boolean {
    return this.#inspected !== undefined;
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  /** Takes a maze that was made or read, and tells whether it differs from the present one. */
  replace(maze: Maze, origin: Origin): boolean {
    if (this.#maze?.equals(maze)) {
      if (this.#inspected) this.inspect(undefined);
      return false;
    }
    if (this.#sketch) this.#become(this.#sketch, 'own');
    this.#become(maze, origin);
    return true;
  }

  /** Shows an edit under way, or with nothing, abandons it. */
  sketch(maze: Maze | undefined): void {
    this.#sketch = maze;
    this.#listeners.onChange();
  }

  /** Finishes an edit of what is shown. An inspected maze so becomes the document. */
  edit(maze: Maze): void {
    this.sketch(undefined);
    if (this.shown?.equals(maze)) return;
    this.#become(maze, 'own');
    this.#listeners.onEdit(maze);
  }

  travel(way: 'undo' | 'redo'): void {
    const maze = this.#maze && this.#history[way](this.#maze);
    if (!maze) return;
    this.#show(maze, 'own');
    this.#listeners.onEdit(maze);
  }

  /** Shows another maze and leaves the document as it is; with nothing, shows the document again. */
  inspect(maze: Maze | undefined): void {
    this.#inspected = maze;
    this.sketch(undefined);
  }

  #become(maze: Maze, origin: Origin): void {
    if (this.#maze && this.#isWorthKeeping(origin)) this.#history.record(this.#maze);
    this.#show(maze, origin);
  }

  /**
   * A generated maze is nobody's work. A given one may be, as when a link brings a drawing back,
   * unless the page is only turning from one maze of its own to the next.
   */
  #isWorthKeeping(next: Origin): boolean {
    if (next === 'own') return true;
    return this.#origin !== 'generated' && (next === 'generated' || this.#hasBeenOwn);
  }

  #show(maze: Maze, origin: Origin): void {
    this.#maze = maze;
    this.#origin = origin;
    this.#hasBeenOwn ||= origin === 'own';
    this.inspect(undefined);
  }
}
