import type { Task } from '../../../common/engine/task.js';
import type { Cells } from '../floor-plan.js';
import { eachRow } from './passes.js';

/** The first of some columns or rows, and the one past the last. */
export type Range = readonly [from: number, to: number];

export interface Box {
  readonly columns: Range;
  readonly rows: Range;
}

/** Tells at once how many walls any box of a mask holds: a summed-area table. */
export class Tally {
  readonly whole: Box;
  readonly #stride: number;
  /** For each corner between cells, the walls above it and to its left. */
  readonly #sums: Uint32Array;

  private constructor({ width, height }: Cells) {
    this.whole = { columns: [0, width], rows: [0, height] };
    this.#stride = width + 1;
    this.#sums = new Uint32Array((width + 1) * (height + 1));
  }

  static *of(mask: Cells): Task<Tally> {
    const tally = new Tally(mask);
    yield* eachRow(mask, (y) => tally.#addRow(mask, y));
    return tally;
  }

  wallsIn({ columns: [left, right], rows: [top, bottom] }: Box): number {
    const before = (x: number, y: number) => this.#sums[y * this.#stride + x];
    return before(right, bottom) - before(left, bottom) - before(right, top) + before(left, top);
  }

  floorIn(box: Box): number {
    const { columns, rows } = box;
    return (columns[1] - columns[0]) * (rows[1] - rows[0]) - this.wallsIn(box);
  }

  #addRow({ width, cells }: Cells, y: number): void {
    const [sums, stride] = [this.#sums, this.#stride];
    for (let x = 0, inRow = 0, at = (y + 1) * stride + 1; x < width; x++, at++) {
      inRow += cells[y * width + x];
      sums[at] = sums[at - stride] + inRow;
    }
  }
}
