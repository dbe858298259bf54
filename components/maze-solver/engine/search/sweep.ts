import type { Grid } from '../grid.js';
import type { Trail } from './trail.js';

/**
 * The rank of a move, from the rank of the cell that it leaves and the Manhattan distance to the
 * goal before and after it. This is all that tells one search from another.
 */
export type Ranking = (rank: number, before: number, after: number) => number;

/** A search from one cell that always makes the move of lowest rank, and of those the newest. */
export class Sweep {
  /** Leads from each visited cell back to the origin, and is 0 elsewhere. */
  readonly trail: Trail;
  /**
   * The waiting moves by rank, each as four times the cell that it enters plus its way back.
   * Waiting ranks never differ by as much as the count of buckets, so the buckets are a ring.
   */
  private readonly buckets: (number[] | undefined)[];
  private lowest = 0;
  private waiting = 0;

  constructor(
    private readonly grid: Grid,
    origin: number,
    private readonly goal: number,
    private readonly ranking: Ranking,
  ) {
    this.trail = new Uint8Array(grid.walls.length);
    this.buckets = Array.from({ length: grid.width + grid.height + 1 });
    this.add(4 * origin, 0);
  }

  /** Visits one more cell and returns it, or 0, which is a wall, when none is left. */
  advance(): number {
    const { buckets, trail } = this;
    while (this.waiting) {
      const move = buckets[this.lowest % buckets.length]?.pop();
      if (move === undefined) {
        this.lowest++;
        continue;
      }
      this.waiting--;
      const cell = move >> 2;
      if (trail[cell]) continue;
      trail[cell] = 1 + (move & 3);
      this.addMovesFrom(cell, this.lowest);
      return cell;
    }
    return 0;
  }

  private addMovesFrom(cell: number, rank: number): void {
    const { walls, offsets } = this.grid;
    const before = this.distance(cell);
    for (let side = 0; side < 4; side++) {
      const next = cell + offsets[side];
      if (walls[next] || this.trail[next]) continue;
      this.add(4 * next + (side ^ 2), this.ranking(rank, before, this.distance(next)));
    }
  }

  private add(move: number, rank: number): void {
    (this.buckets[rank % this.buckets.length] ??= []).push(move);
    this.lowest = Math.min(this.lowest, rank);
    this.waiting++;
  }

  private distance(cell: number): number {
    const { goal } = this;
    const { stride } = this.grid;
    const across = (cell % stride) - (goal % stride);
    return Math.abs(across) + Math.abs((cell - goal - across) / stride);
  }
}
