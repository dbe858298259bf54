// Tells thin walls from grid lines, and both from the blur between two blocks.
import type { Task } from '../../../common/engine/task.js';
import { OPEN, WALL, type Cells } from '../floor-plan.js';
import { sample, type Bands } from './cells.js';
import { eachRow, eachSpan } from './passes.js';
import type { Band, Ruling } from './rulings.js';

/**
 * What the narrow bands hold: `walls` if some part two like cells and some do not, a `grid` if
 * they go round every cell, and `nothing` if the wide cells say all there is.
 */
export type Lines = 'walls' | 'grid' | 'nothing';

/** In pixels: a narrower band is only blur, and a smaller cell has no room for grid lines. */
const THINNEST_LINE = 0.6;
const SMALLEST_LINED_CELL = 5;
/** This many each way show what the lines are. */
const ENOUGH_BANDS = 200;

const hasLines = ({ pitch, wallShare, bands }: Ruling) =>
  bands.length > 2 && Math.min(wallShare, 1 - wallShare) * pitch > THINNEST_LINE;

/** Walls as wide as passages are blocks, with two to a pitch. */
const isEven = ({ wallShare }: Ruling) => Math.abs(wallShare - 0.5) < 0.1;

const isWide = ({ isWallSide }: Band, { wallShare }: Ruling) => isWallSide === wallShare > 0.5;

function middleBandsOf({ bands }: Ruling): Band[] {
  const first = Math.max(0, (bands.length - ENOUGH_BANDS) >> 1);
  return bands.slice(first, first + ENOUGH_BANDS);
}

export function* linesIn(mask: Cells, across: Ruling, down: Ruling): Task<Lines> {
  const rulings = [across, down];
  const areAlike = Math.abs(across.wallShare - down.wallShare) < 0.25;
  if (!areAlike || !rulings.every(hasLines) || rulings.every(isEven)) return 'nothing';
  const [columns, rows] = rulings.map(middleBandsOf);
  const { width, height, cells } = yield* sample(mask, { columns, rows });
  const [left, top] = [isWide(columns[0], across) ? 0 : 1, isWide(rows[0], down) ? 0 : 1];
  const ground = across.wallShare > 0.5 ? WALL : OPEN;
  let [changes, partings, joins] = [0, 0, 0];
  const compare = (cell: number, step: number) => {
    if (cells[cell + 2 * step] !== cells[cell]) changes++;
    else if (cells[cell + step] !== cells[cell]) partings++;
    else if (cells[cell] === ground) joins++;
  };
  yield* eachRow({ width, height: height - 2 }, (y) => {
    if (y % 2 !== top) return;
    for (let x = left; x < width - 2; x += 2) {
      compare(y * width + x, 1);
      compare(y * width + x, width);
    }
  });
  if (partings <= changes) return 'nothing';
  return 10 * joins > partings ? 'walls' : 'grid';
}

/** The bands that are cells, unless the rulings make no sense with such lines. */
export function cellBands(across: Ruling, down: Ruling, lines: Lines): Bands | undefined {
  if (lines === 'walls') return { columns: across.bands, rows: down.bands };
  // Beside cells this small, a line is a passage or a wall.
  const isTooFine = (ruling: Ruling) =>
    ruling.pitch < SMALLEST_LINED_CELL && hasLines(ruling) && !isEven(ruling);
  if (isTooFine(across) || isTooFine(down)) return undefined;
  const [columns, rows] = [across, down].map((ruling) =>
    ruling.bands.filter((band) => isEven(ruling) || isWide(band, ruling)),
  );
  return { columns, rows };
}

function erodeSpan({ width, cells }: Cells, from: number, to: number): void {
  for (let at = from; at < to - 1; at++) {
    cells[at] &= cells[at + 1] & cells[at + width] & cells[at + width + 1];
  }
  cells[to - 1] = OPEN;
}

/** Takes a pixel from the thickness of every line. */
export function* erode(mask: Cells): Task<void> {
  const { width, height, cells } = mask;
  yield* eachSpan({ width, height: height - 1 }, (from, to) => erodeSpan(mask, from, to));
  cells.fill(OPEN, (height - 1) * width);
}
