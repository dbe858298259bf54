import type { Random } from '../../../common/engine/random.js';
import type { Task } from '../../../common/engine/task.js';
import { OPEN, PAUSE_MASK, WALL, type Lattice } from './lattice.js';

/** Adds random walks, less their loops, until every room is in. Every maze is equally likely. */
export function* wilson(lattice: Lattice, random: Random): Task<void> {
  const { cells, offsets, roomCount } = lattice;
  // Keeping only the last way out of each room is what erases the loops.
  const exits = new Uint8Array(cells.length);
  // Walks find the middle soonest, and where the maze grows from does not change the odds.
  cells[lattice.roomAt(lattice.roomCols >> 1, lattice.roomRows >> 1)] = OPEN;
  let joined = 1;
  let work = 0;
  for (let number = 0; joined < roomCount; number++) {
    const first = lattice.room(number);
    for (let room = first; cells[room] !== OPEN;) {
      const exit = random.next() & 3;
      const next = room + 2 * offsets[exit];
      exits[room] = exit;
      if (cells[next] !== WALL) room = next;
      if (!(++work & PAUSE_MASK)) yield joined / roomCount;
    }
    for (let room = first; cells[room] !== OPEN; joined++) {
      const offset = offsets[exits[room]];
      cells[room] = cells[room + offset] = OPEN;
      lattice.doors?.push(room + offset);
      room += 2 * offset;
    }
  }
}
