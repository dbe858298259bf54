/** A value in the browser's storage, which may be refused or full. The site works without it. */
export class Stored<Value> {
  readonly #area: 'localStorage' | 'sessionStorage';
  readonly #key: string;

  constructor(area: 'localStorage' | 'sessionStorage', name: string) {
    this.#area = area;
    this.#key = `puzzle-elements:demo:${name}`;
  }

  read(): Value | undefined {
    try {
      return (JSON.parse(window[this.#area].getItem(this.#key) ?? 'null') ?? undefined) as Value;
    } catch {
      return undefined;
    }
  }

  /** Tells whether it was stored. If not, the old value is gone too. */
  write(value: Value | undefined): boolean {
    try {
      window[this.#area].removeItem(this.#key);
      if (value !== undefined) window[this.#area].setItem(this.#key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }
}
