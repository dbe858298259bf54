// Finds the parts of a program, or of a page of Markdown, that may be a maze.
import { finish } from '../../../common/engine/task.js';
import { isWalledRound } from '../border.js';
import { areBoth, findEnds, hasRoute } from '../ends.js';
import type { FloorPlan } from '../floor-plan.js';
import { checkSides } from '../limits.js';
import { Alphabet } from '../text/alphabet.js';
import { readListedRow } from '../text/json-rows.js';
import type { Legend } from '../text/legend.js';
import { scanRows, type ListedRow } from './list-rows.js';

export interface Excerpt {
  /** Its name or its place in the file says that it is the maze, whatever it looks like. */
  readonly isMeant: boolean;
  readonly isFenced?: boolean;
  readonly read: () => FloorPlan;
}

/** How far into a file the maze may begin, and how far past it its ends are looked for. */
const HEAD = 20_000;
const MOST_OF_A_KIND = 8;

const MAZE_NAME = /maze|grid|map|lab[eiy]r|board|level/i;
const END_NAME = /\b(start|end|goal)\w*['"]? *[=:]|#define +(start|end|goal)/i;

/** What may stand between a name and its list: `np.array(`, `new int[][]` or `vec!`. */
const CONSTRUCTOR = /(?:new [\w<>]{1,40}(?:\[,?\]){1,2} *|[\w.]{1,40}(?:\(|!))?/;
const COMMENTS = /(?:\s{1,200}(?!\s)|(?:#|\/\/).{0,200}\n){0,20}/;
/** A row opens with a bracket or a quote, or else it is numbers up to a semicolon. */
const FIRST_ROW = /(?:new \w{1,40}\[\] *|[\w.]{1,40}!?)?[[({]|['"]|[\d ,]{3,9000};/;
const LIST = new RegExp(
  `(?:^[ \\t]{0,80}|(?:[=:]|return) {0,8}${CONSTRUCTOR.source}\\s{0,80})` +
    `(?=[[({]${COMMENTS.source}(?:${FIRST_ROW.source}))`,
  'gm',
);

/** Rows that are each in their own brackets, with no list round them. */
const BRACKETED_ROWS = /^(?:[ \t]*[[({][^\n[\](){}]+[\])}],?[ \t]*(?:\n|$)){2}/m;
/** A line that has one string, as in `print("#S#")`, and no wall outside it. */
const QUOTED_ROW = /^[^"'#\n]*(["'])([^"'\n]{3,}?)(?:\\n)?\1[^"'#\n]*(?: # .*)?$/;

/** Markdown's fence, or the quotes that open a string of several lines. */
const FENCE =
  /^[ \t]*(?<fence>```|~~~)[\w+]*[ \t]*$|(?:[=(] *r?|^(?=\S+$))(?<quotes>"""|'''|`(?!`))\\?/gm;

const lineBefore = (text: string, index: number) =>
  text.slice(text.lastIndexOf('\n', index) + 1, index);

const isMeantAt = (text: string, index: number) =>
  MAZE_NAME.test(lineBefore(text, index)) || !text.slice(0, index).trim();

function planOfRows(legend: Legend, scan: (take: (row: ListedRow) => void) => void): FloorPlan {
  const alphabet = new Alphabet(legend);
  const rows: Uint8Array[] = [];
  scan((row) => checkSides(rows.push(readListedRow(row, rows.length, alphabet))));
  return alphabet.planOf(rows);
}

/** Other gaps in a program's border are no ends, and its 1 may well be the floor. */
function hasTwoDoors(plan: FloorPlan): boolean {
  const ends = findEnds(plan);
  const isFramed = isWalledRound(plan) || Math.min(plan.width, plan.height) < 4;
  return ends.from === 'openings' && areBoth(ends) && isFramed && finish(hasRoute(plan, ends));
}

function readList(text: string, from: number, legend: Legend): FloorPlan {
  let to = from;
  const plan = planOfRows(legend, (take) => (to = scanRows(text, from, take)));
  // Programs differ on whether such a variable holds (x, y) or (row, column).
  const namesEnds = END_NAME.test(text.slice(0, from) + text.slice(to, to + HEAD));
  return { ...plan, hasUnreadEnds: namesEnds || !hasTwoDoors(plan) };
}

/** A row of a list begins as a list does, so one that follows a bracket or a comma is passed over. */
function listsIn(text: string, legend: Legend): Excerpt[] {
  const starts = Array.from(
    text.slice(0, HEAD).matchAll(LIST),
    (list) => list.index + list[0].length,
  );
  const isInside = (from: number) =>
    /[[({,]\s*((#|\/\/).*\s*)?$/.test(text.slice(Math.max(0, from - 200), from));
  return starts
    .filter((from) => lineBefore(text, from).trim() || !isInside(from))
    .slice(0, MOST_OF_A_KIND)
    .map((from) => ({ isMeant: isMeantAt(text, from), read: () => readList(text, from, legend) }));
}

function bracketedRowsIn(text: string, legend: Legend): Excerpt[] {
  const from = text.slice(0, 2 * HEAD).search(BRACKETED_ROWS);
  if (from < 0 || /[[({]/.test(text.slice(0, from))) return [];
  const [rows] = text.slice(from).split(/\n(?![ \t]*[[({])/, 1);
  // The bracket goes on the first row's own line, so that a fault is named where it is.
  const list = `${text.slice(0, from)}[${rows}]${text.slice(from + rows.length)}`;
  return [{ isMeant: isMeantAt(text, from), read: () => readList(list, from, legend) }];
}

/** The first run of lines that each hold one string, all of one length. */
function quotedRowsIn(text: string, legend: Legend): Excerpt[] {
  const head = text.slice(0, HEAD).split('\n');
  const rowOf = (line = '') => QUOTED_ROW.exec(line)?.[2];
  const first = head.findIndex(
    (line, at) => rowOf(line)?.length === (rowOf(head[at + 1])?.length ?? -1),
  );
  if (first < 0) return [];
  const scan = (take: (row: ListedRow) => void) => {
    for (const line of text.split('\n', first + HEAD).slice(first)) {
      const row = rowOf(line);
      if (!row) return;
      take(row);
    }
  };
  return [{ isMeant: false, read: () => planOfRows(legend, scan) }];
}

/** What each fence or long string holds, on the lines that it was on. */
function fencedIn(text: string, readFenced: (text: string) => FloorPlan): Excerpt[] {
  const excerpts: Excerpt[] = [];
  const opening = new RegExp(FENCE);
  const head = text.slice(0, HEAD);
  for (let found; excerpts.length < MOST_OF_A_KIND && (found = opening.exec(head));) {
    const { fence, quotes } = found.groups as Partial<Record<string, string>>;
    const mark = fence ?? quotes ?? '';
    const from = opening.lastIndex;
    const closing = text.indexOf(mark, from);
    // Markdown's fence may be left open.
    if (closing < 0 && !fence) break;
    const to = closing < 0 ? text.length : closing;
    const content = text.slice(0, from).replace(/.+/g, '') + text.slice(from, to);
    const isMeant = Boolean(fence) || MAZE_NAME.test(lineBefore(text, from));
    excerpts.push({ isMeant, isFenced: Boolean(fence), read: () => readFenced(content) });
    opening.lastIndex = to + mark.length;
  }
  return excerpts;
}

/** Those that are meant as the maze come first. */
export function excerptsOf(
  text: string,
  legend: Legend,
  readFenced: (text: string) => FloorPlan,
): Excerpt[] {
  const excerpts = [
    ...bracketedRowsIn(text, legend),
    ...listsIn(text, legend),
    ...fencedIn(text, readFenced),
    ...quotedRowsIn(text, legend),
  ];
  return excerpts.toSorted((one, other) => Number(other.isMeant) - Number(one.isMeant));
}
