import type { Random } from '../../../common/engine/random.js';
import type { Task } from '../../../common/engine/task.js';
import { drawFrom } from './draw.js';
import { PAUSE_MASK, type Lattice } from './lattice.js';

/** Tries the doors in random order, and opens each that joins two regions. Gives short dead ends. */
export function* kruskal(lattice: Lattice, random: Random): Task<void> {
  const { roomCols, roomCount, width } = lattice;
  // A door is twice its room's number, plus 1 for the one below rather than the one to the right.
  const doors = new Int32Array(2 * roomCount);
  let doorCount = 0;
  for (let number = 0; number < roomCount; number++) {
    if ((number + 1) % roomCols) doors[doorCount++] = 2 * number;
    if (number + roomCols < roomCount) doors[doorCount++] = 2 * number + 1;
    if (!((number + 1) & PAUSE_MASK)) yield 0;
  }
  const regions = new Regions(roomCount);
  for (let left = doorCount; left > 0; left--) {
    const door = drawFrom(doors, left, random);
    const number = door >> 1;
    const isBelow = door & 1;
    if (regions.merge(number, number + (isBelow ? roomCols : 1))) {
      lattice.join(lattice.room(number), isBelow ? width : 1);
    }
    if (!(left & PAUSE_MASK)) yield 1 - left / doorCount;
  }
}

/** Disjoint sets of rooms. */
class Regions {
  /** For each room another in its region, or for the region's root, minus its size. */
  private readonly links: Int32Array;

  constructor(roomCount: number) {
    this.links = new Int32Array(roomCount).fill(-1);
  }

  /** False if the two rooms were in one region already. */
  merge(one: number, other: number): boolean {
    const { links } = this;
    one = this.rootOf(one);
    other = this.rootOf(other);
    if (one === other) return false;
    const larger = links[one] < links[other] ? one : other;
    const smaller = one + other - larger;
    links[larger] += links[smaller];
    links[smaller] = larger;
    return true;
  }

  private rootOf(room: number): number {
    const { links } = this;
    let root = room;
    while (links[root] >= 0) root = links[root];
    if (root !== room) links[room] = root;
    return root;
  }
}
