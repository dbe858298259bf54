import { byId, games } from '../page.js';
import { Setup, type Values } from './setup.js';

/** A drawn maze of more cells than this is left out of links and snippets. */
const MOST_SHARED_CELLS = 151 * 151;
const GENERATOR_SETTINGS = ['cols', 'rows', 'seed', 'generator', 'braid'];
/** The page has its own buttons for these groups, under the ids that the exercise uses. */
const PAGE_BUTTONS = { generate: 'generateButton', solve: 'solveButton' };

/** Adds the page's two buttons, and a maze that was drawn or opened rather than generated. */
export class MazeSetup extends Setup {
  #isDrawn = false;
  /** The seed when a link gave the maze. Generating draws another, and replaces that maze. */
  #givenWith?: string | number;

  constructor() {
    super('maze');
    games.maze.addEventListener('maze-load', () => {
      if (games.maze.seed !== this.#givenWith) games.maze.maze = undefined;
      this.#isDrawn = games.maze.maze !== undefined;
    });
    games.maze.addEventListener('maze-change', () => (this.#isDrawn = true));
  }

  override get values(): Values {
    const values = super.values;
    const buttons = Object.entries(PAGE_BUTTONS).filter(([, id]) => !byId(id).hidden);
    const groups = [...buttons.map(([group]) => group), ...values.controls.split(' ')];
    const controls = groups.filter((group) => group !== 'none').join(' ') || 'none';
    const isShared = this.#isDrawn && !this.isTooLargeToShare;
    if (!isShared) return { ...values, controls, maze: '' };
    const maze = games.maze.toText().trim().replaceAll('\n', '/');
    // The text has its own markers and symbols.
    return { ...values, controls, maze, start: '', end: '', wall: '' };
  }

  override get isTooLargeToShare(): boolean {
    const { width = 0, height = 0 } = games.maze.current ?? {};
    return this.#isDrawn && width * height > MOST_SHARED_CELLS;
  }

  override set(name: string, value: string): void {
    if (GENERATOR_SETTINGS.includes(name)) games.maze.maze = undefined;
    if (name === 'maze') this.#givenWith = games.maze.seed;
    if (name !== 'controls') {
      super.set(name, value);
      return;
    }
    const groups = value.split(' ');
    for (const [group, id] of Object.entries(PAGE_BUTTONS))
      byId(id).hidden = !groups.includes(group);
    super.set(name, groups.filter((group) => !(group in PAGE_BUTTONS)).join(' ') || 'none');
  }
}
