import type { Random } from '../../../common/engine/random.js';
import type { Task } from '../../../common/engine/task.js';
import { CLOSED, PAUSE_MASK, type Lattice } from './lattice.js';

/** Wanders into closed rooms, and backs up when there is none. Gives long, winding corridors. */
export function* backtracker(lattice: Lattice, random: Random): Task<void> {
  const { cells, width, roomCount } = lattice;
  const choices = new Int32Array(4);
  // Only a room with another closed neighbour is worth backing up to.
  const forks = new Int32Array(roomCount);
  let forkCount = 0;
  let room = lattice.room(random.below(roomCount));
  for (let joined = 1, work = 1; joined < roomCount; work++) {
    if (!(work & PAUSE_MASK)) yield joined / roomCount;
    let count = 0;
    for (const offset of [-1, -width, 1, width]) {
      if (cells[room + 2 * offset] === CLOSED) choices[count++] = offset;
    }
    if (count === 0) {
      room = forks[--forkCount];
      continue;
    }
    if (count > 1) forks[forkCount++] = room;
    room = lattice.join(room, choices[random.below(count)]);
    joined++;
  }
}
