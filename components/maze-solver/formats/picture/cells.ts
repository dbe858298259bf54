// Cuts a picture into cells along two rulings.
import type { Draft } from '../draft.js';
import { OPEN, WALL } from '../legend.js';
import type { Colours } from './marks.js';
import type { Band, Ruling } from './rulings.js';

/** The bands of the columns and of the rows. */
export type Bands = readonly (readonly Band[])[];

/** A band wider than this has room for a letter or an arrow. */
const LETTER_SIZE = 8;

/** A cell's rim may belong to its neighbour. */
const rimOf = ({ from, to }: Band) => Math.floor((to - from + 1) / 5);

/** The cells, and a count of those that are neither clearly wall nor clearly open. */
export function sample(mask: Draft, [columns, rows]: Bands, hasRooms = false) {
  const cells = new Uint8Array(columns.length * rows.length);
  let [cell, doubt] = [0, 0];
  for (const row of rows) {
    for (const column of columns) {
      let [walls, area] = [0, 0];
      for (let y = row.from + rimOf(row); y < row.to - rimOf(row); y++) {
        for (let x = column.from + rimOf(column); x < column.to - rimOf(column); x++, area++) {
          if (mask.cells[y * mask.width + x]) walls++;
        }
      }
      // Lines meet in too many ways for a post to be read.
      const share = hasRooms && row.isWallSide && column.isWallSide ? 1 : walls / area;
      const mayHoldLetter = Math.min(row.to - row.from, column.to - column.from) > LETTER_SIZE;
      if (share > 0.2 && share < 0.8) doubt += mayHoldLetter ? 0.4 : 1;
      cells[cell++] = share > 0.5 ? WALL : OPEN;
    }
  }
  return { width: columns.length, height: rows.length, cells, doubt };
}

/** The commonest hue in each cell, unless it is a mere speck. */
export function coloursOf(picture: Draft, [columns, rows]: Bands): Colours {
  const hues = new Uint8Array(columns.length * rows.length);
  const amounts = new Uint32Array(hues.length);
  const counts = new Uint32Array(13);
  let cell = 0;
  for (const row of rows) {
    for (const { from, to } of columns) {
      counts.fill(0);
      let best = 0;
      for (let y = row.from; y < row.to; y++) {
        for (let x = from; x < to; x++) {
          const hue = picture.cells[y * picture.width + x];
          if (hue && ++counts[hue] > counts[best]) best = hue;
        }
      }
      if (counts[best] > ((to - from) * (row.to - row.from)) / 30) hues[cell] = best;
      amounts[cell++] = counts[best];
    }
  }
  return { hues, amounts };
}

/** True if the narrow bands are more than the blur between two blocks. */
export const hasLines = ({ pitch, wallShare, bands }: Ruling) =>
  bands.length > 2 && Math.min(wallShare, 1 - wallShare) * pitch > 0.6;

export const isEven = ({ wallShare }: Ruling) => Math.abs(wallShare - 0.5) < 0.1;

export const isWide = ({ isWallSide }: Band, { wallShare }: Ruling) =>
  isWallSide === wallShare > 0.5;

/**
 * What the narrow bands hold: `walls` if some part two like cells and some do not, a `grid` if
 * they go round every cell, and `nothing` if the wide cells say all there is.
 */
export function narrowBandsHold(mask: Draft, rulings: readonly Ruling[]) {
  const [across, down] = rulings;
  const areAlike = Math.abs(across.wallShare - down.wallShare) < 0.25;
  if (!areAlike || !rulings.every(hasLines) || rulings.every(isEven)) return 'nothing';
  const { width, height, cells } = sample(mask, [across.bands, down.bands]);
  const [left, top] = rulings.map((ruling) => +!isWide(ruling.bands[0], ruling));
  const ground = across.wallShare > 0.5 ? WALL : OPEN;
  let [changes, partings, joins] = [0, 0, 0];
  for (let y = top; y < height - 2; y += 2) {
    for (let x = left; x < width - 2; x += 2) {
      const cell = y * width + x;
      for (const step of [1, width]) {
        if (cells[cell + 2 * step] !== cells[cell]) changes++;
        else if (cells[cell + step] !== cells[cell]) partings++;
        else if (cells[cell] === ground) joins++;
      }
    }
  }
  if (partings <= changes) return 'nothing';
  return 10 * joins > partings ? 'walls' : 'grid';
}
