import { changeDrawings, loadDrawings, type Drawing } from './drawing-store.js';

export type DrawnMaze = Pick<Drawing, 'text' | 'width' | 'height'>;

/** The mazes that were drawn or opened in this browser, in any tab. It fires `change`. */
export class Drawings extends EventTarget {
  #all: readonly Drawing[] = [];
  /** The states that edits have outdated, while those edits wait their turn. */
  readonly #outdated: (string | undefined)[] = [];
  /** Those that the browser would not store. This tab still has them. */
  #unstored: readonly Drawing[] = [];
  /** Changes take turns, so that each starts from what the last one left. */
  #turn: Promise<void> = Promise.resolve();

  constructor() {
    super();
    const catchUp = () => this.#inTurn(() => this.#load());
    addEventListener('focus', catchUp);
    document.addEventListener('visibilitychange', catchUp);
    catchUp();
  }

  /** Newest first. */
  get all(): Drawing[] {
    return this.#all.filter(({ text }) => !this.#outdated.includes(text));
  }

  /** Whether it would come back after a reload. */
  isStored(drawing: Drawing): boolean {
    return !this.#unstored.includes(drawing);
  }

  /**
   * Keeps a maze, in place of the one that it is an edit of. Each state has an id of its own, so
   * two tabs that edit one drawing end with two.
   */
  keep(maze: DrawnMaze, editOf?: DrawnMaze): void {
    this.#outdated.push(editOf?.text);
    this.#inTurn(async () => {
      // An Undo that leads to another drawing is no edit of this one.
      if (this.#all.every(({ text }) => text !== maze.text)) await this.#add(maze, editOf);
      this.#outdated.shift();
    });
  }

  forget(drawings: readonly Drawing[]): void {
    this.#inTurn(async () => {
      await changeDrawings([], drawings);
      this.#drop(drawings);
    });
  }

  async #add(maze: DrawnMaze, editOf?: DrawnMaze): Promise<void> {
    const time = Date.now();
    const drawing = { ...maze, time, id: `${time}-${Math.random()}` };
    const outdated = this.#all.filter(({ text }) => text === editOf?.text);
    const isStored = await changeDrawings([drawing], outdated);
    this.#drop(outdated);
    this.#all = [drawing, ...this.#all];
    if (!isStored) this.#unstored = [drawing, ...this.#unstored];
  }

  async #load(): Promise<void> {
    const known = new Map(this.#all.map((drawing) => [drawing.id, drawing]));
    const stored = (await loadDrawings()).map((drawing) => known.get(drawing.id) ?? drawing);
    this.#all = [...this.#unstored, ...stored].sort((a, b) => b.time - a.time);
  }

  #drop(drawings: readonly Drawing[]): void {
    const stays = (drawing: Drawing) => !drawings.includes(drawing);
    this.#all = this.#all.filter(stays);
    this.#unstored = this.#unstored.filter(stays);
  }

  #inTurn(change: () => Promise<void>): void {
    this.#turn = this.#turn.then(change).then(() => void this.dispatchEvent(new Event('change')));
  }
}
