import type { Random } from '../../../common/engine/random.js';
import type { Task } from '../../../common/engine/task.js';
import { PAUSE_MASK, type Lattice } from './lattice.js';

/** In rooms. */
type Chamber = [left: number, top: number, cols: number, rows: number];

/**
 * Parts a chamber with a wall that has one door, then parts each half, down to single rooms.
 * Gives long, straight walls. The walls are there from the start, so only the doors are made.
 */
export function* division(lattice: Lattice, random: Random): Task<void> {
  const { roomCols, roomRows, roomCount, width } = lattice;
  const chambers: Chamber[] = [[0, 0, roomCols, roomRows]];
  let joined = 1;
  for (let chamber; (chamber = chambers.pop());) {
    const [left, top, cols, rows] = chamber;
    if (cols * rows === 1) continue;
    if (cols === rows ? random.below(2) : cols > rows) {
      const cut = 1 + random.below(cols - 1);
      lattice.join(lattice.roomAt(left + cut, top + random.below(rows)), -1);
      chambers.push([left, top, cut, rows], [left + cut, top, cols - cut, rows]);
    } else {
      const cut = 1 + random.below(rows - 1);
      lattice.join(lattice.roomAt(left + random.below(cols), top + cut), -width);
      chambers.push([left, top, cols, cut], [left, top + cut, cols, rows - cut]);
    }
    if (!(++joined & PAUSE_MASK)) yield joined / roomCount;
  }
}
