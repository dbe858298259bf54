import { formatError } from '../messages.js';
import { cutIndent, sliceBlock, type Block } from './block.js';
import type { Legend } from './legend.js';
import { isDamagedRow, isLikeRow, isProse } from './prose.js';

/** A spreadsheet saves an empty line as a row of separators. */
export const isBlankRow = (line: string) => !/[^\s,;"]/.test(line);

export const unclearLine = (block: Block, row: number) =>
  formatError('unclear-line', { line: block.firstLine + row });

/** The index of the first line from `start` on that is not blank, or else the number of lines. */
export function nextFilled(lines: readonly string[], start: number): number {
  while (start < lines.length && isBlankRow(lines[start])) start++;
  return start;
}

/** Drops the title, but stops at a line that `isHeader` claims. */
export function dropTitle(block: Block, legend: Legend, isHeader: (at: number) => boolean): Block {
  const { lines } = block;
  let first = 0;
  for (let at = nextFilled(lines, 0); at < lines.length && !isHeader(at); at = first) {
    const line = lines[at];
    const next = nextFilled(lines, at + 1);
    if (next === lines.length) return isProse(line, legend) ? block : sliceBlock(block, first);
    if (isProse(line, legend)) {
      const touches = next === at + 1;
      if (touches && isDamagedRow(line, lines[next])) break;
      // With `wall`, any letter may be an open cell.
      if (touches && legend.wall && line.length === lines[next].length)
        throw unclearLine(block, at);
    } else {
      if (lines[at + 1] || isProse(lines[next], legend)) break;
      const fits = line.trimEnd().length === lines[next].trimEnd().length;
      if (fits && isLikeRow(line, '', legend)) throw unclearLine(block, at + 1);
    }
    first = next;
  }
  return sliceBlock(block, first);
}

/** Drops the blank lines and the notes after the grid. */
export function dropNotes(block: Block, legend: Legend): Block {
  const { lines } = block;
  let last = nextFilled(lines, 0);
  for (let next = nextFilled(lines, last + 1); next < lines.length;) {
    const gap = lines.slice(last + 1, next);
    if (gap.length && isProse(lines[next], legend)) break;
    if (gap.includes('')) {
      // An editor may have stripped the spaces of an open row.
      if (isLikeRow(lines[next], lines[last], legend)) throw unclearLine(block, last + 1);
      break;
    }
    last = next;
    next = nextFilled(lines, last + 1);
  }
  const grid = sliceBlock(block, 0, last + 1);
  const [before, final] = grid.lines.slice(-2);
  if (legend.wall && final && final.length !== before.length && isProse(final, legend)) {
    throw unclearLine(block, last);
  }
  return grid;
}

/** Cuts the tabs, or the two or more spaces, that all rows start with. */
export function dropIndent(block: Block): Block {
  const rows = block.lines.filter((line) => line.trim());
  const [first = ''] = rows;
  let indent = first.length - first.trimStart().length;
  for (const row of rows) {
    let common = 0;
    while (common < indent && row[common] === first[common]) common++;
    indent = common;
  }
  // Tabs before a table with empty fields are more of its empty fields.
  const hasEmptyField = (row: string) => row.includes('\t\t', indent) || row[indent] === '\t';
  const isTable = rows.some((row) => row.trim().includes('\t')) && rows.some(hasEmptyField);
  if (isTable) indent = Math.min(indent, first.search(/[^ ]/));
  // A single space, alone or after tabs, is an open column.
  if (first[indent - 1] !== '\t' && (indent === 1 || first[indent - 2] === '\t')) indent--;
  return cutIndent(block, indent);
}
