import { mix, type Random } from '../../../common/engine/random.js';
import type { Task } from '../../../common/engine/task.js';
import { PAUSE_MASK, type Lattice } from './lattice.js';
import { Regions } from './regions.js';

const NONE = -1;

/**
 * The maze that comes of trying all doors in random order, and opening each that joins two
 * regions. It has many short dead ends.
 *
 * Following that order would miss the cache at every door of a large maze. But a region's earliest
 * door to another is sure to be opened, so rounds that find those doors in reading order give the
 * very same maze (Borůvka's method).
 */
export function* kruskal(lattice: Lattice, random: Random): Task<void> {
  const { roomCols, roomCount, width } = lattice;
  // A door is twice its room's number, plus 1 for the one below rather than the one to the right.
  const beyond = (door: number) => (door >> 1) + 1 + (door & 1) * (roomCols - 1);
  const salt = random.next();
  // No two doors have the same turn, since `mix` is one-to-one.
  const turnOf = (door: number) => mix((door + salt) | 0);

  const doors = new Int32Array(2 * roomCount);
  let doorCount = 0;
  for (let number = 0; number < roomCount; number++) {
    if ((number + 1) % roomCols) doors[doorCount++] = 2 * number;
    if (number + roomCols < roomCount) doors[doorCount++] = 2 * number + 1;
    if (!(~number & PAUSE_MASK)) yield 0;
  }

  const regions = new Regions(roomCount);
  const earliest = new Int32Array(roomCount).fill(NONE);
  const nominate = (region: number, door: number) => {
    if (earliest[region] === NONE || turnOf(door) < turnOf(earliest[region]))
      earliest[region] = door;
  };

  for (let joined = 1; joined < roomCount;) {
    let kept = 0;
    for (let index = 0; index < doorCount; index++) {
      if (!(~index & PAUSE_MASK)) yield joined / roomCount;
      const door = doors[index];
      const one = regions.rootOf(door >> 1);
      const other = regions.rootOf(beyond(door));
      if (one === other) continue;
      doors[kept++] = door;
      nominate(one, door);
      nominate(other, door);
    }
    doorCount = kept;

    for (let region = 0; region < roomCount; region++) {
      const door = earliest[region];
      if (door === NONE) continue;
      earliest[region] = NONE;
      if (!regions.merge(door >> 1, beyond(door))) continue;
      lattice.join(lattice.room(door >> 1), door & 1 ? width : 1);
      if (!(++joined & PAUSE_MASK)) yield joined / roomCount;
    }
  }

  // A replay shows the doors in the order of their turns.
  const doorAt = (cell: number) => {
    const [x, y] = [cell % width, Math.floor(cell / width) - 1];
    return 2 * (((y - 1) >> 1) * roomCols + ((x - 1) >> 1)) + (x % 2);
  };
  lattice.doors?.sort((one, other) => turnOf(doorAt(one)) - turnOf(doorAt(other)));
}
