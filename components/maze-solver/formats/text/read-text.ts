import type { FloorPlan } from '../floor-plan.js';
import { refuseOtherFormats } from '../unsupported.js';
import { blockOf } from './block.js';
import { isExerciseSave, readExerciseSave } from './exercise-save.js';
import { readGrid } from './grid.js';
import { isJson, readJsonRows } from './json-rows.js';
import { dropTitle } from './layout.js';
import { Legend } from './legend.js';
import { isMovingAi, readMovingAi } from './moving-ai.js';
import { isLabelRow } from './table-index.js';

/** Tells the format of a text by its content, and reads it. */
export function planOfText(text: string, wall: string): FloorPlan {
  refuseOtherFormats(text, wall);
  const legend = new Legend(wall);
  if (isJson(text, wall)) return readJsonRows(text, legend);

  const whole = blockOf(text);
  const { lines } = whole;
  const isHeader = (at: number) =>
    isMovingAi(lines[at]) || isExerciseSave(lines, at) || isLabelRow(lines[at]);
  const file = dropTitle(whole, legend, isHeader);
  if (isMovingAi(file.lines[0])) return readMovingAi(file, wall);
  if (isExerciseSave(file.lines, 0)) return readExerciseSave(file, wall);
  return readGrid(file, legend);
}
