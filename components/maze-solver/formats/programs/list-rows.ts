// Reads a list of rows in the brackets of Python, JavaScript, C or Java, or as NumPy prints it.
import { placeOf } from '../../../common/engine/text.js';
import { checkSides } from '../limits.js';
import { formatError } from '../messages.js';

/** A string of cells, or a list of them. */
export type ListedRow = string | string[];

/** Java prints a wall as a bare `#`, which is then no comment. */
const COMMENT = /#(?! *[,\]]).*|\/\/.*|\/\*[^]{0,2000}?\*\//;
/** What makes a row, as in `"…".split("")`, `[..."…"]`, `list("…")` and `new int[] {…}`. */
const CALL =
  /\.\w+\((?:""|'')?\)|\.\.\.(?=["'])|new \w{1,40}(?:\[\])+|[A-Za-z][\w.]{0,40}!?(?=[[(])/;
const BRACKET = /([[({])|([\])}])/;
const STRING = /"(.*?)(?:\\n)?"(?: *\+)?|'(.*?)(?:\\n)?'(?: *\+)?/;
/** Java also prints an open cell as a space between two commas. */
const WORD = /([^\s,;[\](){}]+|(?<=[,[] {1,2})(?=,)),?/;

const TOKEN = [COMMENT, CALL, BRACKET, STRING, WORD, /(;)|\s+|,/].map(({ source }) => source);

const badList = (text: string, index: number) => formatError('bad-list', placeOf(text, index));

/** Hands over each row of the list that opens at `from`, and gives the index after its end. */
export function scanRows(text: string, from: number, takeRow: (row: ListedRow) => void): number {
  const token = new RegExp(TOKEN.join('|'), 'y');
  // MATLAB's rows have no brackets, and end at a semicolon.
  const cellDepth = /^\[\s*\d/.test(text.slice(from, from + 200)) ? 1 : 2;
  let depth = 0;
  let cells: string[] = [];
  const endRow = () => {
    if (cells.length) takeRow(cells.length === 1 ? cells[0] : cells);
    cells = [];
  };

  for (token.lastIndex = from; token.lastIndex < text.length;) {
    const at = token.lastIndex;
    const found = token.exec(text) as (string | undefined)[];
    const [, opens, closes, doubleQuoted, singleQuoted, word, semicolon] = found;
    const string = doubleQuoted ?? singleQuoted;
    if (opens) depth++;
    const isStray = word === '...' || (word !== undefined && word !== '' && depth < cellDepth);
    if (isStray || depth > cellDepth) throw badList(text, at);

    const cell = string ?? word;
    if (cell !== undefined && depth === cellDepth) checkSides(cells.push(cell));
    else if (string !== undefined) takeRow(string);
    if (closes ?? semicolon) endRow();
    if (closes && --depth === 0) return token.lastIndex;
  }
  throw badList(text, text.trimEnd().length - 1);
}
