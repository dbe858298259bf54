// Cuts a picture into cells along two rulings.
import { clamp } from '../../../common/engine/numbers.js';
import type { Task } from '../../../common/engine/task.js';
import { OPEN, WALL, type Cells } from '../floor-plan.js';
import type { Colours } from './marks.js';
import { eachRow, type Size } from './passes.js';
import type { Band } from './rulings.js';
import { HUES, LEVELS, type Tones } from './tones.js';

export interface Bands {
  readonly columns: readonly Band[];
  readonly rows: readonly Band[];
}

export interface Sample extends Cells {
  /** About how many cells are neither clearly wall nor clearly open. */
  readonly doubt: number;
}

/** A band wider than this has room for a letter or an arrow, which is less cause for doubt. */
const LETTER_SIZE = 8;
const DOUBT_OF_A_LETTER = 0.4;
/** A colour that covers less of a cell is a speck. */
const LEAST_COLOURED = 1 / 30;
/** Walls of one colour are nearly all this close to one darkness, even in JPEG. */
const EVEN_INK = { spread: 16, share: 0.9 };

const lengthOf = ({ from, to }: Band) => to - from;

/** A cell's rim may belong to its neighbour. */
function coreOf(band: Band): Band {
  const rim = Math.floor((lengthOf(band) + 1) / 5);
  return { ...band, from: band.from + rim, to: band.to - rim };
}

function wallShareIn({ width, cells }: Cells, column: Band, row: Band): number {
  let walls = 0;
  for (let y = row.from; y < row.to; y++) {
    for (let x = column.from; x < column.to; x++) walls += cells[y * width + x];
  }
  return walls / (lengthOf(column) * lengthOf(row));
}

/** Visits each cell, a row of them at a time. */
function eachCell(
  picture: Size,
  { columns, rows }: Bands,
  visit: (x: number, y: number, cell: number) => void,
): Task<void> {
  return eachRow(
    { width: (picture.width * picture.height) / rows.length, height: rows.length },
    (y) => {
      for (let x = 0; x < columns.length; x++) visit(x, y, y * columns.length + x);
    },
  );
}

/** It gives up once the doubt has reached `mostDoubt`. */
export function* sample(
  mask: Cells,
  bands: Bands,
  { hasRooms = false, mostDoubt = Infinity } = {},
): Task<Sample> {
  const { columns, rows } = bands;
  const [columnCores, rowCores] = [columns.map(coreOf), rows.map(coreOf)];
  const cells = new Uint8Array(columns.length * rows.length);
  let doubt = 0;
  const sampling = eachCell(mask, bands, (x, y, cell) => {
    // Lines meet in too many ways for a post to be read.
    const isPost = hasRooms && rows[y].isWallSide && columns[x].isWallSide;
    const share = isPost ? 1 : wallShareIn(mask, columnCores[x], rowCores[y]);
    cells[cell] = share > 0.5 ? WALL : OPEN;
    if (!(share > 0.2 && share < 0.8)) return;
    const mayHoldLetter = Math.min(lengthOf(rows[y]), lengthOf(columns[x])) > LETTER_SIZE;
    doubt += mayHoldLetter ? DOUBT_OF_A_LETTER : 1;
  });
  for (const share of sampling) {
    if (doubt >= mostDoubt) break;
    yield share;
  }
  return { width: columns.length, height: rows.length, cells, doubt };
}

/** The commonest hue in each cell, unless it is a mere speck. */
export function* coloursOf(picture: Tones, bands: Bands): Task<Colours> {
  const hues = new Uint8Array(bands.columns.length * bands.rows.length);
  const amounts = new Uint32Array(hues.length);
  const counts = new Uint32Array(HUES);
  yield* eachCell(picture, bands, (x, y, cell) => {
    const [column, row] = [bands.columns[x], bands.rows[y]];
    let best = 0;
    for (let down = row.from; down < row.to; down++) {
      for (let across = column.from; across < column.to; across++) {
        const hue = picture.hues[down * picture.width + across];
        if (hue && ++counts[hue] > counts[best]) best = hue;
      }
    }
    if (!best) return;
    if (counts[best] > LEAST_COLOURED * lengthOf(column) * lengthOf(row)) hues[cell] = best;
    amounts[cell] = counts[best];
    counts.fill(0);
  });
  return { hues, amounts };
}

/** The median of three pixels about a cell's middle, since a grid line may cross one of them. */
function darknessOf({ width, darkness }: Tones, column: Band, row: Band): number {
  const middleOf = ({ from, to }: Band) => (from + to) >> 1;
  const reachOf = (band: Band) => Math.floor(lengthOf(band) / 6);
  const middle = middleOf(row) * width + middleOf(column);
  const step = reachOf(row) * width + reachOf(column);
  const [before, after] = [darkness[middle - step], darkness[middle + step]];
  return clamp(darkness[middle], Math.min(before, after), Math.max(before, after));
}

/** True if the walls are of one tone. */
export function* isEvenlyInked(picture: Tones, bands: Bands, { cells }: Cells): Task<boolean> {
  const counts = new Uint32Array(LEVELS);
  yield* eachCell(picture, bands, (x, y, cell) => {
    if (cells[cell] === WALL) counts[darknessOf(picture, bands.columns[x], bands.rows[y])]++;
  });
  const sumOf = (part: Uint32Array) => part.reduce((sum, count) => sum + count, 0);
  const near = counts.map((_, level) => sumOf(counts.subarray(level, level + 2 * EVEN_INK.spread)));
  return Math.max(...near) >= EVEN_INK.share * sumOf(counts);
}
