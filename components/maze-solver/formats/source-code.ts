// Mazes as they stand in a program or in Markdown.
import { placeOf } from '../../common/engine/text.js';
import { draftOf, type Draft } from './draft.js';
import { readListedRow } from './json-rows.js';
import { START, START_A, type Legend } from './legend.js';
import { checkSides } from './limits.js';
import { formatError } from './messages.js';

/** How far into a file the maze may begin, and how far past it its ends are looked for. */
const HEAD = 4000;

/** Markdown's fence, or the quotes that open a string of several lines. */
const FENCE = /^(?:[ \t]*(```|~~~)\w*|(?:[^\n=]*= *r?)?("""|'''|`)\\?)[ \t]*\n/m;

/** A list of lists or of strings, at the start of a line or as something's value. */
const LIST =
  /(?:^[ \t]*|[=:] *(?:[\w. ]+(?:\[\]\[\] *|\())?)(?=[[({](?:\s|#.*\n|\/\/.*\n)*(?:[[({'"]|list\())/gm;

/** Two rows, each in its own brackets or quotes, with no list round them. */
const BARE_ROWS = /^(?:\s*(?:[[({][^\n[\](){}]+[\])}]|"[^"\n]{3,}"|'[^'\n]{3,}'),? *(?:\n|$)){2}/;

/** A bracket, a string, a word, or else something to pass over. */
const TOKEN =
  /([[({])|([\])}])|"([^"\n]*)"|'([^'\n]*)'|[\s,]+|(?:#|\/\/).*|list(?=\()|([^\s,[\](){}]+)/y;

/** Reads from a list's first bracket to its last, and gives the index after that. */
function scanRows(text: string, from: number, takeRow: (row: string | string[]) => void): number {
  let depth = 0;
  let cells: string[] = [];
  for (TOKEN.lastIndex = from; TOKEN.lastIndex < text.length;) {
    const [, opens, closes, double, single, word] = TOKEN.exec(text) as (string | undefined)[];
    const value = double ?? single ?? word;
    if (opens && ++depth > 2) break;
    if (closes && !--depth) return TOKEN.lastIndex;
    if (closes) takeRow(cells.length === 1 ? cells[0] : cells);
    if (closes) cells = [];
    if (value === undefined) continue;
    if (depth === 2) checkSides(cells.push(value));
    else if (word) break;
    else takeRow(value);
  }
  throw formatError('bad-list', placeOf(text, TOKEN.lastIndex - 1));
}

/** Finds rows in the brackets of Python, JavaScript, C or Java, or as NumPy prints them. */
export function findList(given: string): ((legend: Legend) => Draft) | undefined {
  const text = BARE_ROWS.test(given.trimStart()) ? `[${given}\n]` : given;
  const lists = [...text.slice(0, HEAD).matchAll(LIST)];
  // A program has other tables too, such as the four steps.
  const isNamed = ({ index }: { index: number }) =>
    /maze|grid|map|lab|board|level/i.test(text.slice(text.lastIndexOf('\n', index) + 1, index));
  const list = lists.find(isNamed) ?? lists.at(0);
  if (!list) return undefined;
  return (legend) => {
    const rows: Uint8Array[] = [];
    const takeRow = (row: unknown) => rows.push(readListedRow(row, rows.length, legend));
    const to = scanRows(text, list.index + list[0].length, takeRow);
    const around = text.slice(0, list.index) + text.slice(to, to + HEAD);
    return { ...draftOf(rows), hasUnreadEnds: /\b(start|end|goal)\w*['"]? *[=:]/i.test(around) };
  };
}

/** What a fence holds, on the lines that it was on. */
export function findFenced(text: string): string | undefined {
  const fence = FENCE.exec(text.slice(0, HEAD));
  // A program's first string may be its description.
  if (!fence || (fence[2] && findList(text))) return undefined;
  const from = fence.index + fence[0].length;
  const to = text.indexOf(fence[1] || fence[2], from);
  return text.slice(0, from).replace(/.+/g, '') + text.slice(from, to < 0 ? undefined : to);
}

/** True if a file was read as cells and nothing else, so that any code in it is only a note. */
export function isFreeOfSyntax({
  symbols = new Map<string, number>(),
  refusal,
  cells,
  height,
}: Draft): boolean {
  const isCell = (symbol: string) => /^([^[\](){}'"`=]|[\d.e+]+|true|false)$/iu.test(symbol);
  // A short comment may be made of maze symbols.
  const isMaze = height > 1 || cells.some((kind) => kind === START || kind === START_A);
  return !refusal && isMaze && [...symbols.keys()].every(isCell);
}
