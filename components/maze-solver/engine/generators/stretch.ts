import type { Random } from '../../../common/engine/random.js';
import type { Lattice } from './lattice.js';

/**
 * A lattice's cells at exactly `cols` by `rows`. Its own sides are odd, so an even side repeats one
 * inner line of doors. That lengthens the corridors that cross the line and joins nothing new.
 */
export function stretch(lattice: Lattice, random: Random, cols: number, rows: number): Uint8Array {
  const seam = (size: number, rooms: number) => (size % 2 ? size : 2 + 2 * random.below(rooms - 1));
  const seamCol = seam(cols, lattice.roomCols);
  const seamRow = seam(rows, lattice.roomRows);
  const cells = new Uint8Array(cols * rows);
  for (let row = 0; row < rows; row++) {
    const line = lattice.row(row > seamRow ? row - 1 : row);
    cells.set(line, row * cols);
    if (seamCol < cols) cells.set(line.subarray(seamCol), row * cols + seamCol + 1);
  }
  return cells;
}
