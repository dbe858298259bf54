import type { Direction } from '../direction.js';
import type { Grid } from '../grid.js';
import type { Trail } from './trail.js';

/** What a search did, in a form that can be shown at any step. Cells are `Grid` indexes. */
export interface Trace {
  /** For each cell, the step (from 1) at which it was first visited; 0 if it never was. */
  readonly reached: Uint32Array;
  /** The cell of each step. Its length is the number of steps. */
  readonly order: Int32Array;
  /**
   * The size of the frontier after each step: the open cells that are not visited and lie next to
   * a visited one. Absent for a search that keeps no frontier.
   */
  readonly frontierSizes?: Uint32Array;
  /** From each visited cell to the one that it was reached from. Only our sweeps keep it. */
  readonly trail?: Trail;
}

export interface Search {
  readonly trace: Trace;
  /** Null if there is none. The wall follower cannot tell, and gives the way to where it gave up. */
  readonly route: Direction[] | null;
}

/** Writes down a search's visits as a `Trace`. */
export class Recorder {
  private steps = 0;
  private frontierSize = 0;
  private readonly reached: Uint32Array;
  private readonly order: Int32Array;
  private readonly frontierSizes: Uint32Array;
  /** Non-zero for a cell that cannot join the frontier: a wall, or one that is or was in it. */
  private readonly known: Uint8Array;

  constructor(private readonly grid: Grid) {
    this.reached = new Uint32Array(grid.walls.length);
    this.order = new Int32Array(grid.walls.length);
    this.frontierSizes = new Uint32Array(grid.walls.length);
    this.known = grid.walls.slice();
  }

  /** The share of all cells that has been visited. A search cannot know how near its end is. */
  get progress(): number {
    return this.steps / this.reached.length;
  }

  /** Only a cell's first visit is a step. */
  visit(cell: number): void {
    const { known, reached } = this;
    if (reached[cell]) return;
    if (known[cell]) this.frontierSize--;
    known[cell] = 1;
    for (const offset of this.grid.offsets) {
      if (known[cell + offset]) continue;
      known[cell + offset] = 1;
      this.frontierSize++;
    }
    this.order[this.steps] = cell;
    this.frontierSizes[this.steps] = this.frontierSize;
    reached[cell] = ++this.steps;
  }

  trace(): Trace {
    return {
      reached: this.reached,
      order: this.order.subarray(0, this.steps),
      frontierSizes: this.frontierSizes.subarray(0, this.steps),
    };
  }
}
