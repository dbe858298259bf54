import { MazeSolver } from 'puzzle-elements';
import type { Maze } from 'puzzle-elements/maze-solver/engine';
import { address } from '../site/address.js';
import { Setup, type Values } from './setup.js';

/** A drawn maze of more cells than this is left out of links and snippets. */
const MOST_SHARED_CELLS = 151 * 151;
const RECIPE = ['cols', 'rows', 'seed', 'generator', 'braid'];

/** Adds a maze that was drawn or opened rather than generated. */
export class MazeSetup extends Setup<MazeSolver> {
  protected readonly identity = [...RECIPE, 'start', 'end', 'maze'];

  /** Noted when it changes, since the board may be showing a graded case in its place. */
  #maze: Maze | null = null;
  #drawing?: string;
  /** A drawing that no link can hold. */
  readonly #kept = address.keep<string>('drawing');
  /** The recipe when a link gave the maze. Another recipe replaces that maze. */
  #givenWith?: string;

  constructor(element: MazeSolver) {
    super('maze', element);
    element.addEventListener('maze-load', () => {
      this.#dropGivenMaze();
      this.#note(element.maze !== undefined);
    });
    element.addEventListener('maze-change', () => this.#note(true));
    addEventListener('beforeunload', (event) => {
      if (this.warning === 'not-kept') event.preventDefault();
    });
  }

  get isDrawn(): boolean {
    return this.#drawing !== undefined;
  }

  get showsOwnMaze(): boolean {
    return this.element.current === this.#maze;
  }

  override get shared(): Values {
    if (!this.#drawing || this.warning) return { ...this.values, maze: '' };
    // The text has its own markers and symbols.
    return { ...this.values, maze: this.#drawing, start: '', end: '', wall: '' };
  }

  override get game(): string {
    return this.#drawing ?? super.game;
  }

  override get isInitial(): boolean {
    return !this.isDrawn && super.isInitial;
  }

  override async restore(): Promise<void> {
    const restored = super.restore();
    const maze = this.#kept.read();
    if (maze) this.apply({ start: '', end: '', wall: '', maze });
    this.#drawing = maze ?? address.get('maze.maze');
    await restored;
    // These can be wrong for the maze though right in themselves, and then there is no maze at all.
    for (const name of ['end', 'start', 'wall', 'maze']) {
      if (this.linkFault && !this.element.current) this.apply({ [name]: '' });
    }
  }

  /** Shows the maze that a seed gives. A drawing goes to the element's Undo. */
  async generate(seed: string): Promise<void> {
    // The drawing may have been made on that very seed.
    if (this.isDrawn) await this.element.generate();
    await this.change({ seed, start: '', end: '' });
  }

  protected override apply(values: Values): void {
    super.apply(values);
    if ('maze' in values) this.#givenWith = this.#recipe;
    this.#dropGivenMaze();
  }

  get #recipe(): string {
    const { values } = this;
    return JSON.stringify(RECIPE.map((name) => values[name]));
  }

  #dropGivenMaze(): void {
    if (this.#recipe !== this.#givenWith) this.element.maze = undefined;
  }

  /** Undo can bring back the very maze that the settings give. */
  #isGenerated(maze: Maze | null): boolean {
    const { cols, rows, seed, generator, braid, start, end } = this.element;
    const recipe = { cols, rows, seed, generator, braid, start, end };
    const generated = Object.assign(new MazeSolver(), recipe).current;
    return Boolean(generated && maze?.equals(generated));
  }

  #note(mayBeDrawn: boolean): void {
    this.#maze = this.element.current;
    const isDrawn = mayBeDrawn && !this.#isGenerated(this.#maze);
    this.#drawing = isDrawn ? this.element.toText().trim().replaceAll('\n', '/') : undefined;
    const { width = 0, height = 0 } = this.#maze ?? {};
    const isTooLarge = isDrawn && width * height > MOST_SHARED_CELLS;
    const isKept = this.#kept.write(isTooLarge ? this.#drawing : undefined);
    this.warning = isTooLarge ? (isKept ? 'not-in-link' : 'not-kept') : undefined;
  }
}
