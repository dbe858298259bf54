import type { Random } from '../../../common/engine/random.js';
import type { Task } from '../../../common/engine/task.js';
import { CLOSED, OPEN, type Lattice } from './lattice.js';

const ROOMS_PER_PAUSE = 150_000;

/** Wanders into closed rooms, and backs up when there is none. Gives long, winding corridors. */
export function* backtracker(lattice: Lattice, random: Random): Task<void> {
  const { cells, roomCount } = lattice;
  const choices = choiceTable(lattice.offsets);
  const forks = new Int32Array(roomCount + 1);
  forks[0] = lattice.room(random.below(roomCount));
  cells[forks[0]] = OPEN;
  for (let joined = 1, top = 0; joined < roomCount; joined += ROOMS_PER_PAUSE) {
    if (joined > 1) yield joined / roomCount;
    top = wander(
      lattice,
      random,
      choices,
      forks,
      top,
      Math.min(ROOMS_PER_PAUSE, roomCount - joined),
    );
  }
}

/**
 * Joins `count` more rooms, and returns the new `top` of `forks`. That stack holds the rooms that
 * are worth backing up to and, between calls, the room to go on from.
 * A processor cannot predict random choices, so they are looked up rather than branched on.
 */
function wander(
  { cells, width, doors }: Lattice,
  random: Random,
  choices: Int16Array,
  forks: Int32Array,
  top: number,
  count: number,
): number {
  let room = forks[top];
  for (let joined = 0, bits = 0; joined < count;) {
    const sides =
      +(cells[room - 2] === CLOSED) |
      (+(cells[room - 2 * width] === CLOSED) << 1) |
      (+(cells[room + 2] === CLOSED) << 2) |
      (+(cells[room + 2 * width] === CLOSED) << 3);
    if (sides === 0) {
      room = forks[--top];
      continue;
    }
    const hasSecondSide = (sides & (sides - 1)) !== 0;
    forks[top] = room;
    top += +hasSecondSide;
    // A choice takes one byte, so a random number lasts for four.
    bits = joined++ & 3 ? bits >> 8 : random.next();
    const offset = choices[((bits & 0xff) << 4) | sides];
    cells[room + offset] = OPEN;
    doors?.push(room + offset);
    room += 2 * offset;
    cells[room] = OPEN;
  }
  forks[top] = room;
  return top;
}

/** For each random byte and each set of sides (a bit for each), the offset of the side to take. */
function choiceTable(offsets: Int32Array): Int16Array {
  const table = new Int16Array(256 << 4);
  for (let sides = 1; sides < 16; sides++) {
    const options = offsets.filter((_, side) => sides & (1 << side));
    for (let byte = 0; byte < 256; byte++) {
      table[(byte << 4) | sides] = options[byte % options.length];
    }
  }
  return table;
}
