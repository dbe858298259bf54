import { excerpt } from '../../common/engine/errors.js';
import { parseJson, valueUnder } from '../../common/engine/json.js';
import { listSymbols, quoteSymbol } from './block.js';
import { readRow } from './characters.js';
import { draftOf, type Draft } from './draft.js';
import type { Legend, Refusal } from './legend.js';
import { checkSides } from './limits.js';
import { formatError } from './messages.js';

/** A title may be in square brackets or after `//`, and brackets may be walls. */
export function isJson(text: string, wall: string): boolean {
  const head = text.trimStart().slice(0, 2000);
  return /^(\/\/.*\n\s*)*(\{|\[(?![a-z])|\/\*)/i.test(head) && !wall.includes(head[0]);
}

function symbolOf(value: unknown): string {
  if (typeof value === 'string') return value;
  return typeof value === 'object' ? excerpt(value) : String(Number(value));
}

/** A row is a string, or a list of cells. */
export function readListedRow(given: unknown, y: number, legend: Legend): Uint8Array {
  const refuse =
    (x: number, symbol: string): Refusal =>
    (found) =>
      formatError('unknown-json-cell', {
        symbol: quoteSymbol(symbol),
        row: y + 1,
        column: x + 1,
        symbols: listSymbols(found),
      });
  if (typeof given === 'string') return readRow(given, legend, refuse);
  if (!Array.isArray(given)) throw formatError('no-maze-found');
  checkSides(given.length, y + 1);
  const row = new Uint8Array(given.length);
  for (let x = 0; x < row.length; x++) {
    const symbol = symbolOf(given[x]);
    if (typeof given[x] === 'object') throw refuse(x, symbol)([...legend.met.keys()]);
    row[x] = legend.met.get(symbol) ?? legend.meet(symbol, refuse(x, symbol));
  }
  return row;
}

/** Rows of numbers, booleans or strings, bare or under a `maze` or `grid` key. */
export function readJsonRows(text: string, legend: Legend): Draft {
  const data = parseJson(text);
  const rows = Array.isArray(data) ? data : valueUnder(data, /^(maze|grid)$/i);
  if (!Array.isArray(rows)) throw formatError('no-maze-found');
  checkSides(rows.length);
  // Files differ on whether such a key holds (x, y) or (row, column), and on which way y grows.
  const hasUnreadEnds = Object.keys(data as object).some((key) => /^(start|end|goal)/i.test(key));
  return { ...draftOf(rows.map((row, y) => readListedRow(row, y, legend))), hasUnreadEnds };
}
