import type { Random } from '../../../common/engine/random.js';
import type { Task } from '../../../common/engine/task.js';

export const OPEN = 0;
export const WALL = 1;
/** A room that no passage leads to yet. */
export const CLOSED = 2;

/** Joins all the rooms of a lattice, leaving exactly one way between any two. */
export type Carver = (lattice: Lattice, random: Random) => Task<void>;

/** A generator pauses whenever its count of work has none of these bits: every few milliseconds. */
export const PAUSE_MASK = 0xffff;

/**
 * What generators carve: rooms on the odd rows and columns, with a door between each two and a
 * border around. A room is an index into `cells`. Looking for a room beyond the border finds a
 * wall: at the sides the next row's border, and above and below a spare row.
 */
export class Lattice {
  readonly width: number;
  readonly height: number;
  readonly roomCount: number;
  readonly cells: Uint8Array;
  /** From a room to each of its doors. Twice as far is the next room. */
  readonly offsets: Int32Array;

  constructor(
    readonly roomCols: number,
    readonly roomRows: number,
    /** If there is such a list, each door is added to it as it is opened. */
    readonly doors?: number[],
  ) {
    const width = (this.width = 2 * roomCols + 1);
    this.height = 2 * roomRows + 1;
    this.roomCount = roomCols * roomRows;
    this.offsets = Int32Array.of(-1, -width, 1, width);
    const cells = (this.cells = new Uint8Array(width * (this.height + 2)).fill(WALL));
    for (let col = 0; col < roomCols; col++) cells[this.roomAt(col, 0)] = CLOSED;
    for (let row = 1; row < roomRows; row++) {
      cells.copyWithin(this.roomAt(0, row), this.roomAt(0, 0), this.roomAt(roomCols, 0));
    }
  }

  roomAt(col: number, row: number): number {
    return (2 * row + 2) * this.width + 2 * col + 1;
  }

  /** Rooms are numbered in reading order, from 0. */
  room(number: number): number {
    return this.roomAt(number % this.roomCols, (number / this.roomCols) | 0);
  }

  /** Opens a room, one of its doors and the room beyond, which it returns. */
  join(room: number, offset: number): number {
    const { cells } = this;
    cells[room] = cells[room + offset] = cells[room + 2 * offset] = OPEN;
    this.doors?.push(room + offset);
    return room + 2 * offset;
  }

  /** A view of whole rows of cells. Row 0 is the top border. */
  rows(first: number, count: number): Uint8Array {
    return this.cells.subarray((first + 1) * this.width, (first + 1 + count) * this.width);
  }
}
