import type { PuzzleError } from '../../common/engine/errors.js';
import { toNumber } from '../../common/engine/numbers.js';
import { textError } from '../../common/engine/text.js';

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
/** A cell whose symbol is unknown, until the user says what it is. */
export const UNSETTLED = 9;

/** The symbols of each kind. */
export type Symbols = Readonly<Record<number, string>>;

const USUAL_SYMBOLS: Symbols = {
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
const UNDECODED = '\ufffd';

const LONGEST_FIELD = 100;

/** More than a legend has room for. */
const MOST_SYMBOLS = 24;

/** Makes the error for an unknown symbol, given all the symbols that were found. */
export type Refusal = (found: readonly string[]) => PuzzleError;

/** The kind that the user gave each of some symbols. */
export type Choices = ReadonlyMap<string, number>;

/** Tells what each symbol of one file stands for, and lists those that its cells use. */
export class Legend {
  /** The usual kind of each code point, which is what the file's layout is judged by. */
  readonly kinds = new Uint8Array(0x110000);
  /** The kind of each code point that a cell has had. A reader calls `meet` for any other. */
  readonly metCodes = new Uint8Array(0x110000);
  readonly met = new Map<string, number>();
  /** The error for the first unknown symbol. */
  refusal?: Refusal;

  /** With `wall`, those symbols are the walls, and all else but the markers is open. */
  constructor(
    readonly wall = '',
    private readonly choices?: Choices,
  ) {
    this.use(USUAL_SYMBOLS);
  }

  use(symbols: Symbols): this {
    const { wall } = this;
    // Box-drawing characters draw walls, so they are never taken as open.
    this.kinds.fill(wall ? OPEN : UNKNOWN).fill(UNKNOWN, 0x2500, 0x2580);
    for (const [kind, each] of Object.entries(symbols)) {
      if (!wall || +kind < WALL) this.assign(each, +kind);
    }
    // A tab may be any number of cells wide.
    this.assign('\t', UNKNOWN);
    this.assign(wall, WALL);
    this.assign(UNDECODED, UNKNOWN);
    return this;
  }

  /** The usual kind of a character, or of a whole field such as `1.0` or `TRUE`. */
  kindOf(field: string): number {
    if (field.length === 1) return this.kinds[field.charCodeAt(0)];
    const word = field.trim();
    if (!word) return OPEN;
    if (word.length > LONGEST_FIELD || word.includes(UNDECODED)) return UNKNOWN;
    const number = /^(true|false)$/i.test(word) ? +/^t/i.test(word) : toNumber(word);
    const symbol = /^\d$/.test(String(number)) ? String(number) : word;
    if (/^.\ufe0f?$/u.test(symbol)) return this.kinds[symbol.codePointAt(0) ?? 0];
    if (word === this.wall) return WALL;
    // These are a program's punctuation, not a cell's name.
    return this.wall && !/[[\]{}()'"=]/.test(word) ? OPEN : UNKNOWN;
  }

  /** The kind of a cell's symbol. An unknown one is noted, so that all can be asked about. */
  meet(symbol: string, refusal: Refusal): number {
    const kind = this.choices?.get(symbol) ?? (this.kindOf(symbol) || UNSETTLED);
    const hasRoom = this.met.size < MOST_SYMBOLS;
    if (kind === UNSETTLED) {
      if (symbol.includes(UNDECODED)) throw textError('not-text');
      this.refusal ??= refusal;
      if (!hasRoom || symbol === '\t') throw this.refusal([...this.met.keys()]);
    }
    if (hasRoom) this.met.set(symbol, kind);
    if (/^.$/u.test(symbol)) this.metCodes[symbol.codePointAt(0) ?? 0] = kind;
    return kind;
  }

  private assign(symbols: string, kind: number): void {
    for (const symbol of symbols) this.kinds[symbol.codePointAt(0) ?? 0] = kind;
  }
}
