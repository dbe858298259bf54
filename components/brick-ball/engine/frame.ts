import { playRound, type Field, type Standing } from './round.js';
import type { BrickKind } from './rules.js';

export interface Brick {
  readonly cell: number;
  readonly kind: BrickKind;
}

/** The state after a move. */
export interface Frame {
  readonly move: number;
  readonly completedRounds: number;
  /** The ball's cell. */
  readonly ball: number;
  /** The way that the ball goes next: 1 is toward the bricks. */
  readonly direction: 1 | -1;
  readonly speed: number;
  readonly score: number;
  /** The kind that was hit on this move. */
  readonly hit: BrickKind | null;
  /** The hits that the front brick can still take, if it is a tough one that has been hit. */
  readonly hitsLeft: number;
  /** The moves for which a magnet will still hold the ball. */
  readonly holdLeft: number;
  /** From left to right, worked out when first read. */
  readonly bricks: readonly Brick[];
}

/** The frame of a move within the round that began at `before`. */
export function frameInRound(field: Field, round: number, before: Standing, move: number): Frame {
  const { kind, hitMove, releaseMove, turn, after } = playRound(field, before);
  const outbound = move < hitMove;
  const { front, speed, score, hitsLeft } = move < releaseMove ? before : after;
  const holdLeft = outbound ? 0 : Math.max(0, releaseMove - move);
  const ball = outbound
    ? (move - before.move) * speed
    : Math.max(0, turn - Math.max(0, move - releaseMove) * speed);
  const home = !outbound && ball === 0;

  const fixedKind = hitsLeft > 0 ? 'tough' : holdLeft > 0 ? 'magnet' : undefined;
  const brickAt = (cell: number): Brick => {
    const kept = cell === front ? fixedKind : undefined;
    return Object.freeze({ cell, kind: kept ?? field.dice.kindAt(cell, move) });
  };
  let bricks: readonly Brick[] | undefined;

  return Object.freeze({
    move,
    completedRounds: home ? round + 1 : round,
    ball,
    direction: outbound || home ? 1 : -1,
    speed,
    score,
    hit: move === hitMove ? kind : null,
    hitsLeft,
    holdLeft,
    get bricks() {
      const length = field.length - front;
      return (bricks ??= Object.freeze(Array.from({ length }, (_, i) => brickAt(front + i))));
    },
  });
}
