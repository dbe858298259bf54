import type { PuzzleError } from '../../../common/engine/errors.js';
import { textError } from '../../../common/engine/text.js';
import {
  FIRST_SYMBOL,
  joinRows,
  spelledPlan,
  UNKNOWN,
  WALL,
  type FileSymbol,
  type FloorPlan,
} from '../floor-plan.js';
import { formatError } from '../messages.js';
import { listSymbols, quoteSymbol } from '../quoting.js';
import { BOX_DRAWING, symbolIn, UNDECODED, type Legend } from './legend.js';

/** As many as a person can be asked about. */
const MOST_SYMBOLS = 24;
/** A table of measurements has a new field in every cell. */
const MOST_REMEMBERED_FIELDS = 1000;
/** These read the same in every encoding. */
const ASCII = /^[ -~]*$/;

/** Where a symbol stands: in a text, or in a list of rows. */
export type Place = { line: number; column: number } | { row: number; column: number };

/**
 * The symbols that one file's cells turn out to use. It gives each a code, so that the cells can
 * be given other meanings without being read again.
 */
export class Alphabet {
  /** The code of each UTF-16 unit that has been a cell, or else 0. Readers look here first. */
  readonly characters = new Uint8Array(0x10000);
  /** Likewise for whole fields, as they are written. */
  readonly fields = new Map<string, number>();
  /** In the order of their codes. */
  readonly symbols: FileSymbol[] = [];

  #firstUnknown?: { text: string; place: Place };
  #isUndecoded = false;

  constructor(readonly legend: Legend) {}

  /** The error for the first unknown symbol so far. */
  get refusal(): PuzzleError | undefined {
    if (!this.#firstUnknown) return undefined;
    const { text, place } = this.#firstUnknown;
    const params = { symbol: quoteSymbol(text), symbols: listSymbols(this.symbols), ...place };
    if ('row' in place) return formatError('unknown-json-cell', params);
    return formatError(BOX_DRAWING.test(text) ? 'box-drawing' : 'unknown-symbol', params);
  }

  kindOf(code: number): number {
    return code < FIRST_SYMBOL ? code : this.symbols[code - FIRST_SYMBOL].kind;
  }

  /** The code of a character, or of a symbol whose kind the caller knows. */
  meet(text: string, place: Place, kind = this.legend.kindOf(text)): number {
    if (text.includes(UNDECODED)) {
      if (kind === UNKNOWN) throw textError('not-text');
      this.#isUndecoded = true;
    }
    if (kind === UNKNOWN) this.#firstUnknown ??= { text, place };
    const code = this.#codeOf({ text, kind });
    // No answer about a tab could say how many cells it is.
    if (code === UNKNOWN || (kind === UNKNOWN && text === '\t')) throw this.refusal as PuzzleError;
    if (text.length === 1) this.characters[text.charCodeAt(0)] = code;
    return code;
  }

  meetField(field: string, place: Place): number {
    const code = this.meet(field.length === 1 ? field : symbolIn(field), place);
    if (this.fields.size < MOST_REMEMBERED_FIELDS) this.fields.set(field, code);
    return code;
  }

  /** The plan of some rows of codes. */
  planOf(rows: readonly Uint8Array[], width?: number): FloorPlan {
    const plan = spelledPlan(joinRows(rows, width), this.symbols);
    // Bytes that could not be decoded pass for floor only if none of them can have been a wall.
    const hasItsWalls = () => ASCII.test(this.legend.wall) && plan.cells.includes(WALL);
    if (this.#isUndecoded && !hasItsWalls()) throw textError('not-text');
    return { ...plan, refusal: this.refusal };
  }

  /** Past the last symbol that there is room for, a cell keeps only its kind. */
  #codeOf(symbol: FileSymbol): number {
    const { symbols } = this;
    const known = symbols.findIndex(({ text }) => text === symbol.text);
    if (known >= 0) return FIRST_SYMBOL + known;
    return symbols.length < MOST_SYMBOLS ? FIRST_SYMBOL + symbols.push(symbol) - 1 : symbol.kind;
  }
}
