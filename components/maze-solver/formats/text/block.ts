import { placeOf } from '../../../common/engine/text.js';
import { tooLarge } from '../limits.js';
import { formatError } from '../messages.js';

/** Room for the tallest maze with a long title and notes. */
const MAX_LINES = 100_000;

/** Some lines of a file, and where in it they lie. */
export interface Block {
  readonly lines: readonly string[];
  /** The number in the file of the first of them. */
  readonly firstLine: number;
  /** How many characters were cut from the start of each. */
  readonly indent: number;
}

/** All lines from the first that is not white space. */
export function blockOf(text: string): Block {
  const content = text.search(/\S/);
  if (content < 0) throw formatError('no-maze-found');
  const { line, column } = placeOf(text, content);
  const lines = text.slice(content - column + 1).split('\n', MAX_LINES + 1);
  if (lines[MAX_LINES]?.trim()) throw tooLarge();
  return { lines, firstLine: line, indent: 0 };
}

export function sliceBlock(block: Block, start: number, end?: number): Block {
  return { ...block, lines: block.lines.slice(start, end), firstLine: block.firstLine + start };
}

export function cutIndent(block: Block, indent: number): Block {
  const lines = block.lines.map((line) => line.slice(indent));
  return { ...block, lines, indent: block.indent + indent };
}

/** The place in the file of a row and an index, which count from 0. */
export function placeIn(block: Block, row: number, index: number) {
  return { line: block.firstLine + row, column: block.indent + index + 1 };
}
