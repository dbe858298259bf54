import type { Seed } from '../../common/engine/random.js';
import { numberSetting } from '../../common/engine/settings.js';
import { frameInRound, type Frame } from './frame.js';
import { History } from './history.js';
import { playRound, type Field } from './round.js';
import { brickSettings, seededDice, type BrickKind, type Dice, type Refill } from './rules.js';

export interface BrickOptions {
  length?: number | string;
  rounds?: number | string;
  seed?: Seed;
  refill?: Refill;
}

export interface Result {
  readonly score: number;
  readonly completedRounds: number;
  readonly moves: number;
  readonly reason: 'finished' | 'blocked';
}

/** Each round has exactly one hit. */
export interface Hit {
  /** From 0. */
  readonly round: number;
  readonly move: number;
  readonly kind: BrickKind;
  /** The cell of the brick that was hit. */
  readonly cell: number;
  /** What it scores, at once or when a magnet lets go. */
  readonly points: number;
  /** The move on which its round ends. */
  readonly lastMove: number;
}

/** A whole, immutable game. Making it costs one step a round, whatever the field's length. */
export class BrickGame {
  readonly length: number;
  readonly rounds: number;
  readonly seed: string;
  readonly refill: Refill;
  readonly result: Result;

  private readonly field: Field;
  private readonly history: History;

  /** With `dice`, chance comes from them and not from the seed. */
  constructor({ length, rounds, seed, refill }: BrickOptions = {}, dice?: Dice) {
    this.length = brickSettings.length(length);
    this.rounds = brickSettings.rounds(rounds);
    this.refill = brickSettings.refill(refill);
    this.seed = String(seed ?? 0);
    dice ??= seededDice(this.seed);
    this.field = { dice, length: this.length, refill: this.refill };
    this.history = new History(this.field, this.rounds);

    const { count, last } = this.history;
    const blocked = last.front === 1;
    this.result = Object.freeze({
      score: last.score,
      completedRounds: blocked ? count - 1 : count,
      moves: last.move,
      reason: blocked ? 'blocked' : 'finished',
    });
    Object.freeze(this);
  }

  /** The state after a move, from 0 to `result.moves`. */
  frameAt(move: number): Frame {
    move = readIndex('move', move, this.result.moves);
    const round = this.history.roundAt(move);
    return frameInRound(this.field, round, this.history.standingBefore(round), move);
  }

  /** The hit of a round, counted from 0. */
  hitOf(round: number): Hit {
    round = readIndex('round', round, this.history.count - 1);
    const before = this.history.standingBefore(round);
    const { kind, hitMove, after } = playRound(this.field, before);
    return Object.freeze({
      round,
      move: hitMove,
      kind,
      cell: before.front,
      points: after.score - before.score,
      lastMove: after.move,
    });
  }

  /** The hit of the round that is under way after a move; at the end, of the last round. */
  hitNear(move: number): Hit {
    return this.hitOf(this.history.roundAt(move));
  }
}

function readIndex(name: string, given: number, max: number): number {
  return numberSetting(name, { min: 0, max, fallback: 0, whole: true })(given);
}
