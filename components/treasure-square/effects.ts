import type { Translate } from '../common/language.js';
import { localPoint } from '../common/local-point.js';
import type { Spot, TreasureGame } from './engine/game.js';
import { create, setText } from './parts.js';
import type { TreasureStrings } from './translations/en.js';

/** In a longer hunt, only the latest finds stay on the square. */
const MOST_GEMS = 50;
/** In a longer hunt, each pip stands for a share of the levels. */
const MOST_PIPS = 8;

export interface Progress {
  game: TreasureGame;
  seconds: number;
}

function createGem(): HTMLElement {
  return create('i', { class: 'gem' });
}

/** A gem where a treasure lay, with a trail back to the one before. */
function createFind({ x, y }: Spot, before: Spot = { x, y }): HTMLElement {
  const trail = create('div', { class: 'trail' });
  const dx = before.x - x;
  const dy = before.y - y;
  trail.style.width = `${Math.hypot(dx, dy)}px`;
  trail.style.rotate = `${Math.atan2(dy, dx)}rad`;
  const find = create('div', { class: 'find' }, trail, createGem());
  find.style.left = `${x}px`;
  find.style.top = `${y}px`;
  return find;
}

/** What is drawn over and beside the square. None of it touches the square itself. */
export class Effects {
  readonly #title = create('b', {});
  readonly #advice = create('small', {});
  readonly #finds = create('div', {});
  readonly #overlay = create(
    'div',
    { class: 'overlay', 'aria-hidden': 'true' },
    create('div', { part: 'invitation' }, createGem(), this.#title, this.#advice),
    this.#finds,
  );
  readonly #pips = create('span', { class: 'pips' });
  readonly #tally = create('span', {});
  readonly #again = create('button', { part: 'button' });
  readonly root = create(
    'div',
    { part: 'progress' },
    this.#overlay,
    this.#pips,
    this.#tally,
    this.#again,
  );
  #shown?: TreasureGame;

  constructor(playAgain: () => void) {
    this.#again.addEventListener('click', playAgain);
  }

  /** Without progress to show, there are no effects. */
  paint(square: HTMLElement, progress: Progress | undefined, t: Translate<TreasureStrings>): void {
    this.root.hidden = !progress;
    if (!progress) return;
    const { game, seconds } = progress;
    const { level, won, pointer } = game;
    const count = game.levels.length;
    this.root.classList.toggle('won', won);
    this.root.classList.toggle('resting', !won && level === 0 && !pointer);
    setText(this.#title, t('find'));
    setText(this.#advice, t('advice'));
    setText(this.#tally, won ? t('time', { count, seconds }) : t('tally', { level, count }));
    setText(this.#again, t('again'));
    if (game.levels !== this.#shown?.levels || level !== this.#shown.level) this.#showFinds(game);
    this.#shown = game;
    this.#cover(square);
  }

  #showFinds({ levels, level }: TreasureGame): void {
    const finds = this.#finds;
    // Gems that are already there are kept, so that only the new one sparkles.
    const kept =
      levels === this.#shown?.levels && level > this.#shown.level ? this.#shown.level : 0;
    if (!kept) finds.replaceChildren();
    for (let index = Math.max(kept, level - MOST_GEMS); index < level; index++) {
      finds.append(createFind(levels[index], levels[index - 1]));
      if (finds.childElementCount > MOST_GEMS) finds.firstChild?.remove();
    }

    const pips = Array.from({ length: Math.min(levels.length, MOST_PIPS) }, createGem);
    for (const pip of pips.slice((level * pips.length) / levels.length))
      pip.classList.add('unfound');
    this.#pips.replaceChildren(...pips);
  }

  /** The page may have put its own square anywhere, so one point is measured from both boxes. */
  #cover(square: HTMLElement): void {
    const zoom = Number(square.style.zoom || 1);
    const [inRoot, inSquare] = [this.root, square].map((box) =>
      localPoint(box, { clientX: 0, clientY: 0 }),
    );
    Object.assign(this.#overlay.style, {
      left: `${inRoot.x - inSquare.x * zoom}px`,
      top: `${inRoot.y - inSquare.y * zoom}px`,
      width: `${square.offsetWidth}px`,
      height: `${square.offsetHeight}px`,
      scale: zoom,
    });
  }
}
