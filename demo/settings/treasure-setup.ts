import type { TreasureSquare } from 'puzzle-elements';
import { Setup, type Values } from './setup.js';

/** Adds the page's own levels file, which will not be beside a copy of the tag. */
export class TreasureSetup extends Setup<TreasureSquare> {
  protected readonly identity = ['levels', 'seed', 'count'];
  readonly #file = this.element.src;

  constructor(element: TreasureSquare) {
    super('treasure', element);
  }

  override get implied(): Values {
    const { levels, seed, levelCount } = this.element;
    return (levels ?? seed ?? levelCount === 0) ? {} : { levels: this.game };
  }

  override get game(): string {
    return JSON.stringify(this.element.treasures.map(({ x, y }) => [x, y]));
  }

  /** A list of levels would overrule a new seed. */
  override change(changes: Values): Promise<string | undefined> {
    return super.change(changes.seed ? { ...changes, levels: '' } : changes);
  }

  protected override apply(values: Values): void {
    super.apply(values);
    // The file would overrule a seed.
    this.element.src = this.element.seed === undefined ? this.#file : undefined;
  }
}
