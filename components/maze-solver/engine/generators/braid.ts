import type { Random } from '../../../common/engine/random.js';
import type { Task } from '../../../common/engine/task.js';
import { OPEN, PAUSE_MASK, WALL, type Lattice } from './lattice.js';

/**
 * Opens a share of the dead ends, which makes loops. The last door may join two dead ends, and so
 * open one more than was asked.
 */
export function* braid(lattice: Lattice, random: Random, share: number): Task<void> {
  const { cells, offsets, roomCount, width } = lattice;
  const isDeadEnd = (room: number) =>
    cells[room - 1] + cells[room - width] + cells[room + 1] + cells[room + width] === 3 * WALL;

  const deadEnds = new Int32Array(roomCount);
  let count = 0;
  for (let number = 0; number < roomCount; number++) {
    const room = lattice.room(number);
    if (isDeadEnd(room)) deadEnds[count++] = room;
    if (!((number + 1) & PAUSE_MASK)) yield 0;
  }

  const wanted = Math.round(share * count);
  for (let opened = 0; opened < wanted; count--) {
    if (!(count & PAUSE_MASK)) yield opened / wanted;
    const room = random.take(deadEnds, count);
    if (!isDeadEnd(room)) continue;
    let offset;
    do offset = offsets[random.below(4)];
    while (cells[room + offset] === OPEN || cells[room + 2 * offset] === WALL);
    opened += isDeadEnd(room + 2 * offset) ? 2 : 1;
    lattice.join(room, offset);
  }
}
