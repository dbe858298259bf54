import type { Grid } from '../grid.js';
import type { Trail } from './trail.js';

// A mark is what a `Trail` holds for a cell, plus `FROM_END` if the end's half found that cell.
const LEFT = 1;
const UP = 2;
const RIGHT = 3;
const DOWN = 4;
const FROM_END = 8;

/**
 * A breadth-first search from both ends, in one queue, so that the halves first meet on a shortest
 * route. A move is `cell << 4 | mark`: the cell that it enters, and what it will write there.
 */
export class Flood {
  /** Starts as a copy of the walls, so that one read tests for both wall and visited. */
  trail: Trail = new Uint8Array(0);
  /** The cell where the halves met, or 0. Its mark in `trail` leads to the start. */
  meeting = 0;
  /** The mark that leads from the meeting to the end. */
  onward = 0;
  private queue = new Int32Array(2);
  private size = 0;

  /** Starts afresh, in the memory of the search before. `trail` must have room for the grid. */
  begin({ walls }: Grid, start: number, end: number): void {
    this.trail.set(walls);
    this.queue[0] = (start << 4) | LEFT;
    this.queue[1] = (end << 4) | FROM_END | LEFT;
    this.size = 2;
    this.meeting = 0;
  }

  /** Tries up to `budget` moves. False once the halves have met or no cell is left. */
  advance({ stride }: Grid, budget: number): boolean {
    const { trail } = this;
    let { queue, size } = this;
    // Making room once, for the four that each move can add, keeps that check out of the loop.
    if (queue.length < size + 4 * budget) {
      queue = new Int32Array(2 * size + 4 * budget);
      queue.set(this.queue);
      this.queue = queue;
    }

    let next = 0;
    for (; next < size && next < budget; next++) {
      const cell = queue[next] >> 4;
      const mark = queue[next] & 15;
      const half = mark & FROM_END;
      const earlier = trail[cell];
      if (earlier) {
        if ((earlier & FROM_END) === half) continue;
        this.meeting = cell;
        trail[cell] = Math.min(mark, earlier);
        this.onward = Math.max(mark, earlier);
        return false;
      }
      trail[cell] = mark;
      // A processor cannot predict walls, so each move is written anyway, and kept by adding 1.
      queue[size] = ((cell - 1) << 4) | half | RIGHT;
      size += +!trail[cell - 1];
      queue[size] = ((cell - stride) << 4) | half | DOWN;
      size += +!trail[cell - stride];
      queue[size] = ((cell + 1) << 4) | half | LEFT;
      size += +!trail[cell + 1];
      queue[size] = ((cell + stride) << 4) | half | UP;
      size += +!trail[cell + stride];
    }

    queue.copyWithin(0, next, size);
    this.size = size - next;
    return next < size;
  }
}
