import type { Grid } from '../grid.js';
import type { Trace } from '../trace.js';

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
