// Links that people have shared hold these names, so they keep their meaning for good.
import { Stored } from './stored.js';

export const PAGES = ['index', 'exercise', 'searches', 'class', 'worksheets'] as const;
export type Page = (typeof PAGES)[number];

export type AddressValues = Record<string, string | undefined>;

const VERSION = '1';

/** Safari throws at the 101st write in 30 seconds. This pace, after one burst, makes 90. */
const MS_PER_WRITE = 500;
const BURST_MS = 15_000;

/** A page's values when this tab last had it, and those that the address bar had caught up with. */
const visitTo = (page: Page) =>
  new Stored<{ latest: AddressValues; shown: AddressValues }>('sessionStorage', `visit:${page}`);

function hashOf(values: AddressValues): string {
  const given = Object.entries(values).filter((entry): entry is [string, string] => {
    return entry[0] !== 'v' && entry[1] !== undefined;
  });
  return given.length ? `#${new URLSearchParams([['v', VERSION], ...given]).toString()}` : '';
}

const preferencesIn = ({ lang, theme }: AddressValues) => ({ lang, theme });
const settingsIn = (values: AddressValues) =>
  hashOf({ ...values, lang: undefined, theme: undefined });

/** The values after `#`, which no server sees and so none refuses for its length. */
class Address extends EventTarget {
  readonly page = document.body.dataset.page as Page;

  /** Whether this is a reload or a way back, and no new link. */
  readonly #isReturn: boolean;
  #shown: AddressValues = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  #latest = this.#shown;
  #writesPaidUntil = 0;
  #timer?: number;

  constructor() {
    super();
    const last = visitTo(this.page).read();
    const left = last ? [last.latest, last.shown].map(settingsIn) : [];
    this.#isReturn = left.includes(settingsIn(this.#shown));
    if (this.#isReturn) this.#latest = { ...last?.latest, ...preferencesIn(this.#shown) };
    this.#show();
    // A link pasted over this page's own address changes only the hash.
    addEventListener('hashchange', () => location.reload());
  }

  /** The link to this page as it is now, even while the address bar lags. */
  get link(): string {
    return new URL(hashOf(this.#latest), location.href).href;
  }

  get(name: string): string | undefined {
    return this.#latest[name];
  }

  set(changes: AddressValues): void {
    this.#latest = { ...this.#latest, ...changes };
    this.#show();
    this.dispatchEvent(new Event('change'));
  }

  /** Another page of the site, by default as this tab left it. */
  linkTo(page: Page, values = visitTo(page).read()?.latest): string {
    return `${page}.html${hashOf({ ...values, ...preferencesIn(this.#latest) })}`;
  }

  /** Storage for what a link leaves out. It outlasts a reload, and a new link empties it. */
  keep<Value>(name: string): Stored<Value> {
    const kept = new Stored<Value>('sessionStorage', `${name}:${this.page}`);
    if (!this.#isReturn) kept.write(undefined);
    return kept;
  }

  #show(): void {
    clearTimeout(this.#timer);
    const now = performance.now();
    const wait = this.#writesPaidUntil - BURST_MS - now;
    if (wait > 0) this.#timer = setTimeout(() => this.#show(), wait);
    else if (hashOf(this.#latest) !== hashOf(this.#shown)) {
      this.#writesPaidUntil = Math.max(this.#writesPaidUntil, now) + MS_PER_WRITE;
      history.replaceState(null, '', this.link);
      this.#shown = this.#latest;
    }
    visitTo(this.page).write({ latest: this.#latest, shown: this.#shown });
  }
}

export const address = new Address();
