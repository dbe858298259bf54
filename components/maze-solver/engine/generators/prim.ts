import type { Random } from '../../../common/engine/random.js';
import type { Task } from '../../../common/engine/task.js';
import { CLOSED, PAUSE_MASK, type Lattice } from './lattice.js';

/** Grows from one room through a random door on its edge. Gives passages that radiate from it. */
export function* prim(lattice: Lattice, random: Random): Task<void> {
  const { cells, offsets, roomCount } = lattice;
  // A door is four times its room, plus its side.
  const doors = new Int32Array(2 * roomCount);
  let doorCount = 0;
  let room = lattice.room(random.below(roomCount));
  for (let joined = 1; joined < roomCount; joined++) {
    for (let side = 0; side < 4; side++) {
      if (cells[room + 2 * offsets[side]] === CLOSED) doors[doorCount++] = 4 * room + side;
    }
    let offset;
    do {
      const door = random.take(doors, doorCount--);
      room = door >> 2;
      offset = offsets[door & 3];
    } while (cells[room + 2 * offset] !== CLOSED);
    room = lattice.join(room, offset);
    if (!(joined & PAUSE_MASK)) yield joined / roomCount;
  }
}
