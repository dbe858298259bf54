import { excerpt } from '../../common/engine/errors.js';
import { parseJson, valueUnder } from '../../common/engine/json.js';
import { textError } from '../../common/engine/text.js';
import { quoteSymbol } from './block.js';
import { readRow } from './characters.js';
import { draftOf, type Draft } from './draft.js';
import { UNDECODED, UNKNOWN, type Legend } from './legend.js';
import { checkSides } from './limits.js';
import { formatError } from './messages.js';

/** A title may be in square brackets or after `//`, and brackets may be walls. */
export function isJson(text: string, wall: string): boolean {
  const head = text.trimStart().slice(0, 2000);
  return /^(\/\/.*\n\s*)*(\{|\[(?![a-z])|\/\*)/i.test(head) && !wall.includes(head[0]);
}

function kindOfValue(value: unknown, legend: Legend): number {
  if (typeof value === 'string') return legend.kindOf(value);
  return typeof value === 'object' ? UNKNOWN : legend.kindOf(String(Number(value)));
}

function readJsonRow(given: unknown, y: number, legend: Legend): Uint8Array {
  const refuse = (x: number, value: unknown) =>
    excerpt(value).includes(UNDECODED)
      ? textError('not-text')
      : formatError('unknown-json-cell', {
          symbol: quoteSymbol(excerpt(value)),
          row: y + 1,
          column: x + 1,
        });
  if (typeof given === 'string') return readRow(given, legend, refuse);
  if (!Array.isArray(given)) throw formatError('no-maze-found');
  checkSides(given.length);
  const row = new Uint8Array(given.length);
  for (let x = 0; x < row.length; x++) {
    row[x] = kindOfValue(given[x], legend);
    if (row[x] === UNKNOWN) throw refuse(x, given[x]);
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
  return { ...draftOf(rows.map((row, y) => readJsonRow(row, y, legend))), hasUnreadEnds };
}
