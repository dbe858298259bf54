import type { ReactiveControllerHost } from 'lit';
import { TreasureGame, type Spot } from './engine/game.js';
import { nextWarmth, type Warmth } from './engine/warmth.js';

const MOST_WAITING_MOVES = 10_000;

/** The game in progress, and the movements that were made while its levels were loading. */
export class Hunt {
  game?: TreasureGame;
  warmth: Warmth = {};

  readonly #host: ReactiveControllerHost;
  readonly #onFound: (game: TreasureGame) => void;
  #waiting: (Spot | undefined)[] = [];

  constructor(host: ReactiveControllerHost, onFound: (game: TreasureGame) => void) {
    this.#host = host;
    this.#onFound = onFound;
  }

  start(levels: readonly Spot[]): void {
    this.game = new TreasureGame(levels);
    this.warmth = {};
    this.#host.requestUpdate();
  }

  /** No spot means that the pointer is outside. */
  move(spot?: Spot): void {
    this.catchUp();
    const before = this.game;
    const game = spot ? before?.moveTo(spot) : before?.leave();
    if (!game || game === before) return;
    const found = game.level !== before?.level;
    this.game = game;
    this.warmth = nextWarmth(found ? {} : this.warmth, game.distance);
    this.#host.requestUpdate();
    if (found) this.#onFound(game);
  }

  defer(spot?: Spot): void {
    if (this.#waiting.length === MOST_WAITING_MOVES) this.#waiting.pop();
    if (spot ?? this.#waiting.at(-1)) this.#waiting.push(spot);
  }

  catchUp(): void {
    for (const spot of this.#waiting.splice(0)) this.move(spot);
  }
}
