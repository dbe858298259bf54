import type { Grid } from '../grid.js';
import type { Trail } from './trail.js';

/** Indexes in `DIRECTIONS`. Flipping bit 1 of any gives its opposite. */
const LEFT = 0;
const UP = 1;
const RIGHT = 2;
const DOWN = 3;

/**
 * A* without a heap. On a grid, a move towards the goal leaves the estimate of the route's length
 * as it is, and any other move adds 2. So two stacks, `near` and `far`, keep all moves in order.
 * A move is `cell << 2 | back`: the cell that it enters, and the way back from there.
 */
export class TwoStackSearch {
  /** Starts as a copy of the walls, so that one read tests for both wall and visited. */
  trail: Trail = new Uint8Array(0);
  /** How many moves lead away from the goal in each of the routes now being tried. */
  detours = 0;
  private near: Int32Array = new Int32Array(1);
  private far: Int32Array = new Int32Array(1);
  private nearSize = 0;
  private farSize = 0;
  private stride = 0;
  private longestRun = 0;
  private goal = 0;

  get byteLength(): number {
    return this.trail.byteLength + this.near.byteLength + this.far.byteLength;
  }

  /** Starts afresh, in the memory of the search before. */
  begin({ walls, stride, width, height }: Grid, origin: number, goal: number): void {
    if (this.trail.length < walls.length) this.trail = new Uint8Array(walls.length);
    this.trail.set(walls);
    this.near[0] = origin << 2;
    this.nearSize = 1;
    this.farSize = this.detours = 0;
    this.stride = stride;
    this.longestRun = width + height;
    this.goal = goal;
  }

  /** Tries about `budget` moves. False once the goal is reached or no cell is left. */
  advance(budget: number): boolean {
    const { trail, stride, goal } = this;
    const goalRow = (goal / stride) | 0;
    const goalCol = goal - goalRow * stride;
    let { nearSize, farSize, detours } = this;
    // Making room once, for the four that each move can stack, keeps that check out of the loop.
    const room = 4 * (budget + this.longestRun);
    let near = withRoom(this.near, nearSize + room);
    let far = withRoom(this.far, farSize + room);
    let left = budget;

    while (left > 0 && !trail[goal]) {
      if (nearSize === 0) {
        if (farSize === 0) return false;
        const emptied = near;
        near = far;
        far = emptied;
        nearSize = farSize;
        farSize = 0;
        detours++;
      }
      const move = near[--nearSize];
      let cell = move >> 2;
      let back = move & 3;
      if (trail[cell]) {
        left--;
        continue;
      }

      const row = (cell / stride) | 0;
      const col = cell - row * stride;
      const stepX = col < goalCol ? 1 : -1;
      const backX = col < goalCol ? LEFT : RIGHT;
      const stepY = row < goalRow ? stride : -stride;
      const backY = row < goalRow ? UP : DOWN;
      let gapX = Math.abs(col - goalCol);
      let gapY = Math.abs(row - goalRow);

      // Runs towards the goal until it is stopped, stacking the moves that it passes. A processor
      // cannot predict walls, so each move is written anyway, and kept by adding 1 to the size.
      for (;;) {
        trail[cell] = 1 + back;
        left--;
        far[farSize] = ((cell - stepX) << 2) | (backX ^ 2);
        farSize += +!trail[cell - stepX];
        far[farSize] = ((cell - stepY) << 2) | (backY ^ 2);
        farSize += +!trail[cell - stepY];
        const moveX = ((cell + stepX) << 2) | backX;
        const moveY = ((cell + stepY) << 2) | backY;
        const freeY = !trail[cell + stepY];

        if (!trail[cell + stepX]) {
          // Closing the wider gap first leaves the most ways round whatever lies ahead.
          if (gapX > 0 && (!freeY || gapX > gapY)) {
            if (freeY && gapY > 0) near[nearSize++] = moveY;
            else if (freeY) far[farSize++] = moveY;
            cell += stepX;
            back = backX;
            gapX--;
            continue;
          }
          if (gapX > 0) near[nearSize++] = moveX;
          else far[farSize++] = moveX;
        }
        if (!freeY) break;
        if (gapY === 0) {
          far[farSize++] = moveY;
          break;
        }
        cell += stepY;
        back = backY;
        gapY--;
      }
    }

    this.near = near;
    this.far = far;
    this.nearSize = nearSize;
    this.farSize = farSize;
    this.detours = detours;
    return !trail[goal];
  }
}

function withRoom(stack: Int32Array, size: number): Int32Array {
  if (stack.length >= size) return stack;
  const larger = new Int32Array(2 * size);
  larger.set(stack);
  return larger;
}
