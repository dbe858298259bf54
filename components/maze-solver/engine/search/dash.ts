import type { Grid } from '../grid.js';
import type { Trail } from './trail.js';

// A dash is for open ground, so it gives up when its credit runs out. Corridors keep raising the
// estimate, which costs credit. Open ground keeps leading to visited cells, which earns it.
// A tiny grid cannot pay for its first estimate, as a flood of all of it is about as quick.
const CREDIT_PER_LINE = 8;
const COST_OF_ESTIMATE = 512;
const REWARD_FOR_LOOP = 8;

/**
 * An A* that tries up to `mostMoves`. If it reaches the goal, `trail` leads from there to the
 * origin by a shortest way.
 *
 * It needs no heap. A move towards the goal leaves the estimate of the route's length as it is,
 * and any other move adds 2. So two stacks, `near` and `far`, keep all moves in order. A move is
 * `cell << 2 | side`: the cell that it enters, and the way back from there.
 */
export function dash(
  { walls, stride, offsets, width, height }: Grid,
  trail: Trail,
  origin: number,
  goal: number,
  mostMoves: number,
): boolean {
  const goalRow = (goal / stride) | 0;
  let near: number[] = [];
  let far = [origin << 2];
  let credit = CREDIT_PER_LINE * (width + height);
  trail.set(walls);

  for (let moves = 0; moves < mostMoves && moves < credit; moves++) {
    const move = near.pop();
    if (move === undefined) {
      near = far;
      far = [];
      credit -= COST_OF_ESTIMATE;
      continue;
    }
    const cell = move >> 2;
    if (trail[cell]) {
      credit += REWARD_FOR_LOOP;
      continue;
    }
    trail[cell] = 1 + (move & 3);
    if (cell === goal) return true;

    const gapY = goalRow - ((cell / stride) | 0);
    const gapX = goal - cell - gapY * stride;
    // The move that closes the wider gap goes on top. It leaves the most ways round what is ahead.
    const firstSide = +(Math.abs(gapX) > Math.abs(gapY));
    for (let turn = 0; turn < 4; turn++) {
      const side = turn ^ firstSide;
      const next = cell + offsets[side];
      if (trail[next]) continue;
      const gap = side & 1 ? gapY : gapX;
      const isNearer = side & 2 ? gap > 0 : gap < 0;
      (isNearer ? near : far).push((next << 2) | (side ^ 2));
    }
  }
  return false;
}
