import { sliceBlock, type Block } from './block.js';

const LABEL = /^ *"?(\d+)(\.0+)?"?[,;\t]?/;

const numberOf = (text: string) => Number(LABEL.exec(text)?.[1]);

/** Three numbers or fewer may count up by chance. */
const countsUp = (labels: readonly string[]) =>
  labels.length > 3 && labels.every((label, at) => numberOf(label) === numberOf(labels[0]) + at);

/** Drops the row and the column that number a table's columns and rows. */
export function dropIndexes(block: Block): Block {
  const body = countsUp(block.lines[0].match(/[^\s,;"]+/g) ?? []) ? sliceBlock(block, 1) : block;
  if (!countsUp(body.lines)) return body;
  // Spaces keep the columns where they are in the file.
  const lines = body.lines.map((line) => line.replace(LABEL, (label) => ' '.repeat(label.length)));
  return { ...body, lines };
}
