import { blockOf, sliceBlock, type Block } from './block.js';
import { readCharacters } from './characters.js';
import { draftOf, longest, type Draft } from './draft.js';
import { isExerciseSave, readExerciseSave } from './exercise-save.js';
import { isJson, readJsonRows } from './json-rows.js';
import { dropIndent, dropNotes, dropTitle } from './layout.js';
import { Legend, USUAL_SYMBOLS } from './legend.js';
import { checkSides } from './limits.js';
import { formatError } from './messages.js';
import { isMovingAi, readMovingAi } from './moving-ai.js';
import { findSeparator, readSeparated } from './separated.js';
import { readSizeLine, sizeMismatch, type Size } from './size-line.js';
import { dropIndexes } from './table-index.js';
import { hasThinWalls, readThinWalls } from './thin-walls.js';
import { refuseOtherFormats, refuseSourceCode } from './unsupported.js';

function readGrid(file: Block, legend: Legend): Draft {
  const rows = dropNotes(file, legend);
  if (!rows.lines.length) throw formatError('no-maze-found');
  checkSides(rows.lines.length);
  refuseSourceCode(rows);
  const block = dropIndent(dropIndexes(rows));
  if (hasThinWalls(block, legend)) return readThinWalls(block, legend);
  const separator = findSeparator(block, legend);
  return separator ? readSeparated(block, separator, legend) : readCharacters(block, legend);
}

/** Either number may be the width. Thin walls may be counted in rooms. */
function readSizedGrid(file: Block, size: Size, legend: Legend): Draft {
  const body = sliceBlock(file, 1);
  const draft = readGrid(body, legend);
  const { width, height, cells } = draft;
  for (const [across, down] of [size, [size[1], size[0]]]) {
    if (draft.hasGoals && width === 2 * across + 1 && height === 2 * down + 1) return draft;
    if (height !== down) continue;
    if (width === across) return draft;
    // The header tells that the spaces that end the rows are cells.
    const { lines } = dropIndent(sliceBlock(body, 0, height));
    const trimmed = longest(lines.map((line) => line.trimEnd()));
    if (trimmed === width && width < across && across <= longest(lines)) {
      const rows = lines.map((_, y) => cells.subarray(y * width, (y + 1) * width));
      return draftOf(rows, across);
    }
  }
  throw sizeMismatch(file, size);
}

/** Tells the format of a text by its content, and reads it. */
export function readDraft(text: string, wall: string): Draft {
  refuseOtherFormats(text, wall);
  const legend = new Legend(USUAL_SYMBOLS, wall);
  if (isJson(text, wall)) return readJsonRows(text, legend);

  const whole = blockOf(text);
  const isHeader = (at: number) => isMovingAi(whole.lines[at]) || isExerciseSave(whole.lines, at);
  const file = dropTitle(whole, legend, isHeader);
  if (isMovingAi(file.lines[0])) return readMovingAi(file, wall);
  if (isExerciseSave(file.lines, 0)) return readExerciseSave(file, wall);
  const size = readSizeLine(file);
  return size ? readSizedGrid(file, size, legend) : readGrid(file, legend);
}
