// The labels that spreadsheets, pandas and R write along the top and the side of a table.
import { toNumber } from '../../../common/engine/numbers.js';
import { longest } from '../floor-plan.js';
import { sliceBlock, type Block } from './block.js';
import { isBlankRow, nextFilled } from './layout.js';
import type { Legend } from './legend.js';

/** Fewer labels than this count up by chance, unless the other side is labelled too. */
const FEWEST_ALONE = 4;
const FEWEST_WITH_CORNER = 3;
/** No maze's own cells count up this far. */
const BEYOND_CHANCE = 10;
/** Enough of a table to tell how its cells are written. */
const SAMPLE_ROWS = 50;

/** `12`, `12.0`, `1.2e+01`, `V12` or `AB`. */
const LABEL = /^(?:([a-z_]*)(\d{1,4}(?:\.0+)?|\d(?:\.\d+)?e\+?\d+)|([a-z]{1,3}))$/i;
/** A row's label, and what parts it from the cells. A number may touch cells that are no digits. */
const ROW_LABEL =
  /^ {0,20}"?(\d(?:\.\d{1,20})?e\+?\d\d?|\w{1,12}(?:\.0+(?=["\s,;]))?)"?(?: ?[,;:\t]| |(?<=\d)(?=\W))/i;
/** Digits without separators, which start again after 9. */
const RULER = /^ *(0?1234|(0?123456789)(0123456789)*)\d{0,9} *$/;

/** Where a spreadsheet's column stands: A is 1, and AA is 27. */
function ordinalOf(letters: string): number {
  return Array.from(letters).reduce((sum, letter) => 26 * sum + parseInt(letter, 36) - 9, 0);
}

/** Some labels that count up by one. */
interface Count {
  readonly length: number;
  readonly first: number;
  /** They are bare numbers, as cells may be. */
  readonly areNumbers: boolean;
}

function countIn(labels: readonly (string | undefined)[]): Count | undefined {
  const parts = labels.map((label) => LABEL.exec(label ?? '') as (string | undefined)[] | null);
  const values = parts.map((each) => (each?.[3] ? ordinalOf(each[3]) : Number(each?.[2])));
  const prefix = parts[0]?.[1];
  const [first] = values;
  const countsUp = parts.every((each, at) => each?.[1] === prefix && values[at] === first + at);
  // Letters that do not start at A are likelier markers, as in `E,F,G`.
  if (!labels.length || !countsUp || (prefix === undefined && first !== 1)) return undefined;
  return { length: labels.length, first, areNumbers: prefix === '' };
}

/** The labels of the columns, after a corner that may be empty or have a name of its own. */
function columnLabelsIn(line: string): (Count & { hasCorner: boolean }) | undefined {
  if (RULER.test(line)) {
    const digits = line.trim();
    return { length: digits.length, first: Number(digits[0]), areNumbers: true, hasCorner: true };
  }
  const fields = line.split(/[,;\t]/.test(line) ? /[,;\t]/ : / +/, 10_000);
  const labels = fields.map((field) => field.replaceAll('"', '').trim());
  while (labels.at(-1) === '') labels.pop();
  const whole = countIn(labels);
  if (whole) return { ...whole, hasCorner: false };
  const [corner = '', ...rest] = labels;
  const isCell = corner.length === 1 || !Number.isNaN(toNumber(corner));
  const count = isCell ? undefined : countIn(rest);
  return count && { ...count, hasCorner: true };
}

/** True for a line that a title must stop at, though it may be made of words. */
export function isLabelRow(lines: readonly string[], at: number): boolean {
  const length = columnLabelsIn(lines[at])?.length ?? 0;
  return length >= FEWEST_WITH_CORNER && !isBlankRow(lines.at(at + 1) ?? '');
}

/** With `wall`, any number may be an open cell. So the other cells must show that these are not. */
function cannotBeCells(count: Count, cells: readonly string[], { wall }: Legend): boolean {
  if (count.length < FEWEST_ALONE) return false;
  if (!count.areNumbers || count.length >= BEYOND_CHANCE) return true;
  const sample = cells.slice(0, SAMPLE_ROWS).join('\n');
  if (!wall || !/\d/.test(sample)) return true;
  const isBinary = !/[2-9]/.test(sample);
  return isBinary && count.first <= 1 && (wall === '1' || wall === String(count.first));
}

/** The rows without their labels, if they have labels that count up. */
function splitRowLabels(block: Block): { count: Count; cells: Block } | undefined {
  const matches = block.lines.map((line) => ROW_LABEL.exec(line));
  const labelled = matches.filter((_, y) => !isBlankRow(block.lines[y]));
  const count = countIn(labelled.map((match) => match?.[1]));
  if (!count) return undefined;
  const labels = matches.map((match) => match?.[0] ?? '');
  if (/[,;\t]$/.test(labels[0])) {
    // Spaces keep the fields where they are in the file.
    const blanked = (line: string, y: number) => line.slice(labels[y].length).padStart(line.length);
    return { count, cells: { ...block, lines: block.lines.map(blanked) } };
  }
  // Short labels may be padded to the width of the longest, so that the rows stay in line.
  const width = longest(labels);
  const arePadded = block.lines.every((line, y) => !line.slice(labels[y].length, width).trim());
  const lines = block.lines.map((line, y) => line.slice(arePadded ? width : labels[y].length));
  return { count, cells: { ...block, lines, indent: block.indent + width } };
}

/** Drops the row and the column that label a table, but only where they cannot be cells. */
export function dropIndexes(block: Block, legend: Legend): Block {
  const columns = block.lines.length > 1 ? columnLabelsIn(block.lines[0]) : undefined;
  const below = sliceBlock(block, nextFilled(block.lines, 1));
  const both = columns && splitRowLabels(below);
  if (both) {
    const isLong = Math.max(columns.length, both.count.length) >= FEWEST_WITH_CORNER;
    if (isLong && (columns.hasCorner || !columns.areNumbers)) return both.cells;
    // R leaves the corner out.
    const isIndex = (count: Count) => cannotBeCells(count, both.cells.lines, legend);
    const hasHeader = columns.length >= FEWEST_WITH_CORNER;
    if (hasHeader && (isIndex(columns) || isIndex(both.count))) return both.cells;
  }
  if (columns && cannotBeCells(columns, below.lines, legend)) return below;
  const rows = splitRowLabels(block);
  return rows && cannotBeCells(rows.count, rows.cells.lines, legend) ? rows.cells : block;
}
