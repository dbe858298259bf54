import type { PuzzleError } from '../../common/engine/errors.js';
import { blockOf, sliceBlock, type Block } from './block.js';
import { isWalledRound } from './border.js';
import { isBoxDrawing, readBoxDrawing } from './box-drawing.js';
import { readCharacters } from './characters.js';
import { draftOf, longest, type Draft } from './draft.js';
import { isExerciseSave, readExerciseSave } from './exercise-save.js';
import { isJson, readJsonRows } from './json-rows.js';
import { dropIndent, dropNotes, dropTitle } from './layout.js';
import { END, Legend, OPEN, START, UNSETTLED, type Choices } from './legend.js';
import { checkSides } from './limits.js';
import { formatError } from './messages.js';
import { isMovingAi, readMovingAi } from './moving-ai.js';
import { findSeparator, readSeparated } from './separated.js';
import { readSize, sizeMismatch, type Size } from './size-line.js';
import { findFenced, findList, isFreeOfSyntax } from './source-code.js';
import { dropIndexes } from './table-index.js';
import { hasThinWalls, readThinWalls } from './thin-walls.js';
import { refuseMarkup } from './unsupported.js';
import { readRoomGrid, readRoomList } from './wall-table.js';

/** Berkeley's Pac-Man layouts, in which the dot is the goal, and ghosts and capsules are floor. */
const PACMAN = new Map(Object.entries({ P: START, '.': END, G: OPEN, o: OPEN }));

function readGrid(file: Block, legend: Legend): Draft {
  const rows = dropNotes(file, legend);
  if (!rows.lines.length) throw formatError('no-maze-found');
  checkSides(rows.lines.length);
  const block = dropIndent(dropIndexes(rows));
  if (isBoxDrawing(block, legend)) return readBoxDrawing(block, legend);
  if (hasThinWalls(block, legend)) return readThinWalls(block, legend);
  const separator = findSeparator(block, legend);
  return separator ? readSeparated(block, separator, legend) : readCharacters(block, legend);
}

/** Either number may be the width. Thin walls may be counted in rooms. */
function readSizedGrid(file: Block, size: Size, lineCount: number, legend: Legend): Draft {
  const body = sliceBlock(file, lineCount);
  const draft = readGrid(body, legend);
  const { width, height, cells } = draft;
  const [one, other] = size;
  const sides = draft.hasGoals
    ? [width, height, (width - 1) / 2, (height - 1) / 2]
    : [width, height];
  if (size.length === 1 && sides.includes(one)) return draft;
  for (const [across, down] of [size, [other, one]]) {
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

function readPlain(text: string, legend: Legend): Draft {
  const { wall } = legend;
  refuseMarkup(text, wall);
  const table = readRoomList(text) ?? readRoomGrid(text, wall);
  if (table) return table;
  if (isJson(text, wall)) return readJsonRows(text, legend);

  const whole = blockOf(text);
  const isHeader = (at: number) => isMovingAi(whole.lines[at]) || isExerciseSave(whole.lines, at);
  const file = dropTitle(whole, legend, isHeader);
  if (isMovingAi(file.lines[0])) return readMovingAi(file, legend);
  if (isExerciseSave(file.lines, 0)) return readExerciseSave(file, legend);
  const header = readSize(file);
  return header
    ? readSizedGrid(file, header.size, header.lineCount, legend)
    : readGrid(file, legend);
}

function readText(text: string, wall: string, choices?: Choices): Draft {
  const readBy = (read: (legend: Legend) => Draft, choices?: Choices) => {
    const legend = new Legend(wall, choices);
    return { ...read(legend), symbols: legend.met, refusal: legend.refusal };
  };
  const readAsIs = (choices?: Choices) => readBy((legend) => readPlain(text, legend), choices);
  const fenced = findFenced(text);
  const readList = findList(fenced ?? text);
  if (/[[({'"`~]/.test(wall) || (!fenced && !readList)) return readAsIs(choices);
  try {
    const draft = readAsIs();
    if (draft.unit || draft.hasGoals || isJson(text, wall) || isFreeOfSyntax(draft)) {
      return choices ? readAsIs(choices) : draft;
    }
  } catch (error) {
    // Python's lists begin as JSON does.
    if (isJson(text, wall) && (error as PuzzleError).code !== 'bad-json') throw error;
  }
  return readBy(readList ?? ((legend) => readPlain(fenced as string, legend)), choices);
}

/** What the symbols must be, in the two cases where the rest of the file leaves no doubt. */
function deduce(draft: Draft, symbols: Choices): Choices | undefined {
  const unknown = [...symbols.keys()].filter((symbol) => symbols.get(symbol) === UNSETTLED);
  if (symbols.has('%') && /^o?Po?$/.test(unknown.join(''))) return PACMAN;
  // In a walled grid with no floor, the one symbol that is left is the floor.
  const cells = draft.cells.map((kind) => (kind === UNSETTLED ? OPEN : kind));
  const isFloor = !draft.cells.includes(OPEN) && cells.indexOf(OPEN) < cells.lastIndexOf(OPEN);
  const isClear = unknown.length === 1 && isFloor && isWalledRound({ ...draft, cells });
  return isClear ? new Map([[unknown[0], OPEN]]) : undefined;
}

/** Tells the format of a text by its content, and reads it. */
export function readDraft(text: string, wall: string, choices?: Choices): Draft {
  const draft = readText(text, wall, choices);
  const deduced = draft.refusal && draft.symbols && !choices && deduce(draft, draft.symbols);
  return deduced ? readText(text, wall, deduced) : draft;
}
