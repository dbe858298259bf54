import { toNumber } from '../../common/engine/numbers.js';

// What a symbol stands for. The kinds from WALL on are blocked.
export const UNKNOWN = 0;
export const OPEN = 1;
export const START = 2;
export const END = 3;
export const START_AND_END = 4;
/** `A` and `B` pair only with each other. */
export const START_A = 5;
export const END_B = 6;
export const WALL = 7;
/** A wall written as 1, which some files mean as open. */
export const ONE = 8;

/** The symbols of each kind. */
export type Symbols = Readonly<Record<number, string>>;

export const USUAL_SYMBOLS: Symbols = {
  [OPEN]: ' \u00a0._O0۰٠',
  [START]: 'Ss',
  [END]: 'EeGgFfTt',
  [START_AND_END]: '&',
  [START_A]: 'Aa',
  [END_B]: 'Bb',
  [WALL]: '#█XxWw%@*',
  [ONE]: '1۱١',
};

/** Stands for bytes that are not UTF-8, which could have been any symbol. */
export const UNDECODED = '\ufffd';

const LONGEST_FIELD = 100;

/** Tells what each symbol of one file stands for. */
export class Legend {
  /** The kind of each code point. */
  readonly kinds = new Uint8Array(0x110000);
  private readonly words = new Map<string, number>();

  /** With `wall`, those symbols are the walls, and all else but the markers is open. */
  constructor(
    symbols: Symbols,
    readonly wall = '',
  ) {
    // Box-drawing characters draw walls, so they are never taken as open.
    if (wall) this.kinds.fill(OPEN).fill(UNKNOWN, 0x2500, 0x2580);
    for (const [kind, each] of Object.entries(symbols)) {
      if (!wall || +kind < WALL) this.assign(each, +kind);
    }
    // A tab may be any number of cells wide.
    this.assign('\t', UNKNOWN);
    this.assign(wall, WALL);
    this.assign(UNDECODED, UNKNOWN);
  }

  /** The kind of a whole field, such as `#`, `1.0`, `TRUE` or an empty one. */
  kindOf(field: string): number {
    if (field.length === 1) return this.kinds[field.charCodeAt(0)];
    const kind = this.words.get(field) ?? this.kindOfWord(field.trim());
    if (this.words.size < 100) this.words.set(field, kind);
    return kind;
  }

  private kindOfWord(word: string): number {
    if (!word) return OPEN;
    if (word.length > LONGEST_FIELD || word.includes(UNDECODED)) return UNKNOWN;
    const number = /^(true|false)$/i.test(word) ? +/^t/i.test(word) : toNumber(word);
    const symbol = /^\d$/.test(String(number)) ? String(number) : word;
    if (/^.\ufe0f?$/u.test(symbol)) return this.kinds[symbol.codePointAt(0) ?? 0];
    if (!this.wall) return UNKNOWN;
    return word === this.wall ? WALL : OPEN;
  }

  private assign(symbols: string, kind: number): void {
    for (const symbol of symbols) this.kinds[symbol.codePointAt(0) ?? 0] = kind;
  }
}
