import type { Task } from '../../../common/engine/task.js';
import { END, START, WALL, type Cells } from '../floor-plan.js';
import { eachSpan } from './passes.js';
import { areAlike, GREEN, GREY, HUES, RED } from './tones.js';

/** The hue of each cell, and how many of its pixels have that hue, if it has more than one. */
export interface Colours {
  readonly hues: Uint8Array;
  readonly amounts?: Uint32Array;
}

/** A mark may spill into the cells round it. What reaches further is a trail. */
const WIDEST_MARK = 3;
const MOST_MARKED_CELLS = 2 * WIDEST_MARK ** 2;

interface Mark {
  readonly hue: number;
  /** The cell that has the most of it. */
  readonly heart: number;
}

/** The open cells of each hue, up to one more than two marks could cover. */
function* colouredCells(plan: Cells, { hues }: Colours): Task<number[][]> {
  const byHue = Array.from({ length: HUES }, (): number[] => []);
  yield* eachSpan(plan, (from, to) => {
    for (let cell = from; cell < to; cell++) {
      if (hues[cell] === GREY || plan.cells[cell] === WALL) continue;
      if (byHue[hues[cell]].length <= MOST_MARKED_CELLS) byHue[hues[cell]].push(cell);
    }
  });
  return byHue;
}

/** Groups the cells that touch. */
function patchesOf(cells: readonly number[], width: number): number[][] {
  const touch = (one: number, other: number) =>
    Math.abs(one - other) === width ||
    (Math.abs(one - other) === 1 && Math.max(one, other) % width > 0);
  return cells.reduce<number[][]>((patches, cell) => {
    const touched = patches.filter((patch) => patch.some((each) => touch(each, cell)));
    return [...patches.filter((patch) => !touched.includes(patch)), [...touched.flat(), cell]];
  }, []);
}

function isSmall(patch: readonly number[], width: number): boolean {
  const spreadOf = (places: number[]) => Math.max(...places) - Math.min(...places);
  const columns = patch.map((cell) => cell % width);
  const rows = patch.map((cell) => Math.floor(cell / width));
  return Math.max(spreadOf(columns), spreadOf(rows)) < WIDEST_MARK;
}

/** A colour that has many dots, or a long stretch, is a trail or the floor. */
function marksIn(byHue: readonly number[][], { hues, amounts }: Colours, width: number): Mark[] {
  const amountIn = (cell: number) => amounts?.[cell] ?? 1;
  const hearts = byHue.flatMap((own, hue) => {
    if (!own.length) return [];
    const patches = patchesOf(byHue.filter((_, each) => areAlike(each, hue)).flat(), width);
    if (patches.length > 2 || !patches.every((patch) => isSmall(patch, width))) return [];
    return patches
      .map(
        (patch) =>
          patch.toSorted((one, other) => amountIn(other) - amountIn(one) || one - other)[0],
      )
      .filter((heart) => hues[heart] === hue);
  });
  return hearts.map((heart) => ({ hue: hues[heart], heart }));
}

/** Makes ends of the coloured marks, if there are just two. Green starts and red ends. */
export function* markEnds(plan: Cells, colours: Colours): Task<void> {
  const marks = marksIn(yield* colouredCells(plan, colours), colours, plan.width);
  if (marks.length !== 2) return;
  const lateness = ({ hue }: Mark) => Number(areAlike(hue, RED)) - Number(areAlike(hue, GREEN));
  marks.sort((one, other) => lateness(one) - lateness(other) || one.heart - other.heart);
  plan.cells[marks[0].heart] = START;
  plan.cells[marks[1].heart] = END;
}
