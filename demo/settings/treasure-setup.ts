import { games } from '../page.js';
import { Setup, type Values } from './setup.js';

/** Spells out the levels of the page's own file, which will not be beside a copy of the tag. */
export class TreasureSetup extends Setup {
  #loaded = '';

  constructor() {
    super('treasure');
    games.treasure.addEventListener('treasure-load', () => {
      this.#loaded = JSON.stringify(games.treasure.treasures.map(({ x, y }) => [x, y]));
    });
  }

  override get implied(): Values {
    return games.treasure.levels ? {} : { levels: this.#loaded };
  }
}
