// The formats that are simply rows of cells, with whatever stands round them.
import { joinRows, longest, spelledPlan, symbolsOf, type FloorPlan } from '../floor-plan.js';
import { checkSides } from '../limits.js';
import { formatError } from '../messages.js';
import { sliceBlock, type Block } from './block.js';
import { isBoxDrawing, readBoxDrawing } from './box-drawing.js';
import { readCharacters } from './characters.js';
import { dropIndent, dropNotes } from './layout.js';
import type { Legend } from './legend.js';
import { findSeparator, readSeparated } from './separated.js';
import { readSize, sizeMismatch, type SizedBlock } from './size-line.js';
import { dropIndexes } from './table-index.js';
import { hasThinWalls, readThinWalls } from './thin-walls.js';
import { hasUnderscoreWalls, readUnderscoreWalls } from './underscore-walls.js';

function readRowsOf(file: Block, legend: Legend): FloorPlan {
  const rows = dropNotes(file, legend);
  if (!rows.lines.length) throw formatError('no-maze-found');
  // One line may be the labels of the columns.
  checkSides(rows.lines.length - 1);
  const block = dropIndent(dropIndexes(rows, legend));
  if (isBoxDrawing(block, legend)) return readBoxDrawing(block, legend);
  if (hasThinWalls(block, legend)) return readThinWalls(block, legend);
  if (hasUnderscoreWalls(block, legend)) return readUnderscoreWalls(block, legend);
  const separator = findSeparator(block, legend);
  return separator ? readSeparated(block, separator, legend) : readCharacters(block, legend);
}

/** The plan at a greater width, if the spaces that end its rows reach that far. */
function widened(plan: FloorPlan, across: number, body: Block): FloorPlan | undefined {
  const { width, height, spelling } = plan;
  const { lines } = dropIndent(sliceBlock(body, 0, height));
  const trimmed = longest(lines.map((line) => line.trimEnd()));
  if (!spelling || trimmed !== width || width > across || across > longest(lines)) return undefined;
  const rows = lines.map((_, y) => spelling.codes.subarray(y * width, (y + 1) * width));
  return { ...plan, ...spelledPlan(joinRows(rows, across), symbolsOf(plan)) };
}

/** Either number may be the width, and one alone either side. Thin walls may be counted in rooms. */
function readSized({ size, body }: SizedBlock, legend: Legend): FloorPlan | undefined {
  const plan = readRowsOf(body, legend);
  const { width, height } = plan;
  const [one, other = one] = size;
  for (const [across, down] of [
    [one, other],
    [other, one],
  ]) {
    if (plan.hasGoals && width === 2 * across + 1 && height === 2 * down + 1) return plan;
    if (height !== down) continue;
    const fitted = width === across ? plan : widened(plan, across, body);
    if (fitted) return fitted;
  }
  // A number that is only the width could as well head a square that has been cut short.
  return size.length === 1 && height === one ? plan : undefined;
}

export function readGrid(file: Block, legend: Legend): FloorPlan {
  const sized = readSize(file, legend);
  if (!sized) return readRowsOf(file, legend);
  const plan = readSized(sized, legend);
  if (!plan) throw sizeMismatch(file, sized.size);
  return plan;
}
