import type { Page, Seen } from '../../runners/page.js';
import type { Spot } from '../../treasure-square/engine/index.js';
import { givenFiles, type Treasure } from './given-files.js';

/** What a player sees. A part is `null` if its element is missing. */
export interface Sight {
  readonly text: string | null;
  readonly colour: string | null;
  readonly box: Seen['box'] | null;
}

/** Waiting is counted in glances, so a busy machine has more time. */
const GLANCES = 20;
const MILLISECONDS_BETWEEN_GLANCES = 50;

/** Plays a student's page. Spots are counted from the square's corner. */
export class Player {
  readonly #page: Page;
  #corner: Spot = { x: 0, y: 0 };

  constructor(page: Page) {
    this.#page = page;
  }

  /** Starts afresh, with the mouse outside the square. */
  async load(levels: readonly Treasure[]): Promise<void> {
    await this.#page.load(givenFiles(levels));
    await this.rest();
  }

  /** Lets what the page is fetching arrive. */
  async rest(): Promise<void> {
    await this.#page.rest();
    await this.look();
  }

  moveTo({ x, y }: Spot): Promise<void> {
    return this.#page.moveTo(this.#corner.x + x, this.#corner.y + y);
  }

  /** Whether `#level` lies over a spot, as a heading does with its margin. */
  isUnderText({ x, y }: Spot): Promise<boolean> {
    return this.#page.covers('level', this.#corner.x + x, this.#corner.y + y);
  }

  async look(): Promise<Sight> {
    const [square, level] = await this.#page.look(['square', 'level']);
    if (square) this.#corner = { x: Math.ceil(square.box.left), y: Math.ceil(square.box.top) };
    return { text: level?.text ?? null, colour: square?.colour ?? null, box: square?.box ?? null };
  }

  /** Looks until the sight is as wanted or patience ends, and gives the last sight. */
  async waitFor(isWanted: (sight: Sight) => boolean, nudge?: () => Promise<void>): Promise<Sight> {
    for (let glance = 1; ; glance++) {
      await nudge?.();
      const sight = await this.look();
      if (isWanted(sight) || glance === GLANCES) return sight;
      await new Promise((resolve) => setTimeout(resolve, MILLISECONDS_BETWEEN_GLANCES));
    }
  }
}
