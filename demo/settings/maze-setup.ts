import { byId, games } from '../page.js';
import { Setup, type Values } from './setup.js';

/** A drawn maze of more cells than this is left out of links and snippets. */
const MOST_SHARED_CELLS = 151 * 151;
const GENERATOR_SETTINGS = ['cols', 'rows', 'seed', 'generator', 'braid'];
const PAGE_BUTTONS = { generate: 'generateButton', solve: 'solveButton' };

/** Adds the page's two buttons, and a maze that was drawn or opened rather than generated. */
export class MazeSetup extends Setup {
  /** Noted when it changes, since the board may be showing a graded case in its place. */
  #drawing?: string;
  /** The seed when a link gave the maze. Generating draws another, and replaces that maze. */
  #givenWith?: string | number;

  constructor() {
    super('maze');
    games.maze.addEventListener('maze-load', () => {
      if (games.maze.seed !== this.#givenWith) games.maze.maze = undefined;
      this.#noteDrawing(games.maze.maze !== undefined);
    });
    games.maze.addEventListener('maze-change', () => this.#noteDrawing(true));
  }

  override get shared(): Values {
    // The text has its own markers and symbols.
    const drawn = { maze: this.#drawing ?? '', start: '', end: '', wall: '' };
    return this.#drawing ? { ...this.values, ...drawn } : { ...this.values, maze: '' };
  }

  override set(name: string, value: string): void {
    if (GENERATOR_SETTINGS.includes(name)) games.maze.maze = undefined;
    if (name === 'maze') this.#givenWith = games.maze.seed;
    for (const [group, id] of name === 'controls' ? Object.entries(PAGE_BUTTONS) : []) {
      byId(id).hidden = !value.split(' ').includes(group);
    }
    super.set(name, value);
  }

  #noteDrawing(isDrawn: boolean): void {
    const { width = 0, height = 0 } = games.maze.current ?? {};
    this.isTooLargeToShare = isDrawn && width * height > MOST_SHARED_CELLS;
    const isShared = isDrawn && !this.isTooLargeToShare;
    this.#drawing = isShared ? games.maze.toText().trim().replaceAll('\n', '/') : undefined;
  }
}
