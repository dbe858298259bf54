import { toNumber } from './numbers.js';
import { placeOf, textError } from './text.js';

const MAX_DEPTH = 64;
/** The most entries in one list, and the most lists, objects and keys in all. */
const MAX_PARTS = 1e6;

const COMMENT = /\/\/.*|\/\*[^]*?\*\//y;
const WORD = /[^\s,\u060c\]}/]{0,400}/y;
const LITERALS = new Map([
  ['true', true],
  ['false', false],
  ['null', null],
]);

/**
 * Reads JSON as people type it: with comments, trailing commas, and Persian digits and commas.
 * Unlike `JSON.parse`, it gives the place of a fault in every browser and stops early at a limit.
 */
export function parseJson(text: string): unknown {
  let at = 0;
  let parts = 0;

  function fail(index = at): never {
    throw textError('bad-json', placeOf(text, index));
  }

  function skip(pattern: RegExp): boolean {
    pattern.lastIndex = at;
    const found = pattern.test(text);
    if (found) at = pattern.lastIndex;
    return found;
  }

  /** Moves to the next character that is not space or comment, and past it if it is `symbol`. */
  function take(symbol: string): boolean {
    do {
      while (text.charCodeAt(at) <= 32 || text[at] === '\u00a0') at++;
    } while (text[at] === '/' && skip(COMMENT));
    if (text[at] !== symbol) return false;
    at++;
    return true;
  }

  function readString(): string {
    const start = at - 1;
    while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
    try {
      return JSON.parse(text.slice(start, ++at)) as string;
    } catch {
      return fail(start);
    }
  }

  function readEntry(depth: number): [string, unknown] {
    parts++;
    const key = take('"') ? readString() : fail();
    return [key, take(':') ? readValue(depth) : fail()];
  }

  function readList<Item>(close: string, readItem: (depth: number) => Item, depth: number): Item[] {
    const items: Item[] = [];
    parts++;
    while (!take(close)) {
      if (depth > MAX_DEPTH || parts + items.length > MAX_PARTS) throw textError('json-too-large');
      items.push(readItem(depth + 1));
      if (!take(',') && !take('\u060c') && text[at] !== close) fail();
    }
    return items;
  }

  function readValue(depth: number): unknown {
    if (take('"')) return readString();
    // A maze has millions of single digits.
    const digit = text.charCodeAt(at) - 48;
    if (digit >= 0 && digit <= 9 && text[at + 1] === ',') {
      at++;
      return digit;
    }
    if (take('[')) return readList(']', readValue, depth);
    if (take('{')) return Object.fromEntries(readList('}', readEntry, depth));
    const start = at;
    skip(WORD);
    const word = text.slice(start, at);
    if (LITERALS.has(word)) return LITERALS.get(word);
    const number = toNumber(word);
    return Number.isNaN(number) ? fail(start) : number;
  }

  const value = readValue(1);
  take('');
  return at < text.length ? fail() : value;
}

/** The value under the key that matches `name`, if there is exactly one such key. */
export function valueUnder(data: unknown, name: RegExp): unknown {
  const keys = Object.keys(data && typeof data === 'object' ? data : {}).filter((key) =>
    name.test(key),
  );
  return keys.length === 1 ? (data as Record<string, unknown>)[keys[0]] : undefined;
}
