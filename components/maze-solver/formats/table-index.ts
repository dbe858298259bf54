import { sliceBlock, type Block } from './block.js';

/** Fewer numbers than this count up by chance. */
const FEWEST = 3;

const countsUp = (numbers: readonly number[]) =>
  numbers.length >= FEWEST &&
  numbers[0] < 2 &&
  numbers.every((number, at) => number === numbers[0] + at);

/** `0,1,2,…` or `A,B,C,…` after an optional corner, or a ruler of digits. */
function isIndexRow(line: string): boolean {
  const head = line.slice(0, 100).replace(/^\s*"?[a-z]{2}[^,;\t]*/i, '');
  const labels = head.match(/[^\s,;"]+/g)?.slice(0, 10) ?? [];
  const numbers = labels.map((label) =>
    /^[A-Z]$/.test(label) ? parseInt(label, 36) - 10 : +label,
  );
  return countsUp(numbers) || /^\s*0?12345\d*\s*$/.test(line);
}

/** Drops the row and the column that number a table's columns and rows. */
export function dropIndexes(block: Block): Block {
  const hasIndexRow = block.lines.length > 1 && isIndexRow(block.lines[0]);
  const body = hasIndexRow ? sliceBlock(block, 1) : block;
  const labels = body.lines.map((line) => /^ {0,20}"?(\d+)(?:\.0+)?"?[,;:\t ]/.exec(line));
  const filled = labels.filter((_, y) => body.lines[y].trim());
  if (!countsUp(filled.map((label) => Number(label?.[1])))) return body;
  // Labels that are padded on the right take the room of the last.
  const indent = labels.at(-1)?.[0].length ?? 0;
  const lines = body.lines.map((line, y) => {
    const own = labels[y]?.[0].length ?? 0;
    return line.slice(line.slice(own - 1, indent).trim() ? own : indent);
  });
  return { ...body, lines, indent: body.indent + indent };
}
