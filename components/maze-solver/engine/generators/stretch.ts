import type { Random } from '../../../common/engine/random.js';
import type { Lattice } from './lattice.js';

// A lattice's sides are odd, so an even side repeats one inner line of doors: its seam. That
// lengthens the corridors that cross the seam, and joins nothing new.

export interface Seams {
  readonly col: number;
  readonly row: number;
}

const SEAMS_TRIED = 16;

/** A seam's walls come out twice as thick, so this looks for lines that have few. */
export function chooseSeams(lattice: Lattice, random: Random): Seams {
  const { width, height } = lattice;
  const cells = lattice.rows(0, height);
  const choose = (lineCount: number, lineLength: number, across: number, along: number) => {
    let best = { line: 0, walls: Infinity };
    for (let tried = 0; tried < SEAMS_TRIED; tried++) {
      const line = 2 + 2 * random.below((lineCount - 3) / 2);
      let walls = 0;
      for (let index = 0; index < lineLength; index++)
        walls += cells[line * across + index * along];
      if (walls < best.walls) best = { line, walls };
    }
    return best.line;
  };
  return { col: choose(width, height, 1, width), row: choose(height, width, width, 1) };
}

/** A lattice's cells at exactly `cols` by `rows`. */
export function stretch(lattice: Lattice, seams: Seams, cols: number, rows: number): Uint8Array {
  const isWider = cols > lattice.width;
  const isTaller = rows > lattice.height;
  if (!isWider && !isTaller) return lattice.rows(0, rows);
  const cells = new Uint8Array(cols * rows);
  for (let row = 0; row < rows; row++) {
    const line = lattice.rows(isTaller && row > seams.row ? row - 1 : row, 1);
    cells.set(line, row * cols);
    if (isWider) cells.set(line.subarray(seams.col), row * cols + seams.col + 1);
  }
  return cells;
}
