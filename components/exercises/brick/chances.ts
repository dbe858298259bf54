import type { Frame } from '../../brick-ball/engine/frame.js';
import { BRICK_KINDS } from '../../brick-ball/engine/rules.js';
import type { Sentence } from './texts.js';

const FAIR_CHANCE = 1 / BRICK_KINDS.length;
/** By Ville's inequality, fair dice ever reach these odds with a chance of one in as many. */
const DAMNING_ODDS = 1e10;

/** Bets on something that should happen one time in six, at the rate that it has seen so far. */
class Bet {
  private tries = 0;
  private times = 0;
  private logOdds = 0;

  constructor(private readonly unevenness: Sentence) {}

  add(happened: boolean): void {
    const guess = (this.times + 1) / (this.tries + 2);
    this.logOdds += Math.log(happened ? guess / FAIR_CHANCE : (1 - guess) / (1 - FAIR_CHANCE));
    this.tries++;
    if (happened) this.times++;
  }

  static complaint(bets: readonly Bet[]): Sentence | undefined {
    const best = bets.reduce((one, other) => (other.logOdds > one.logOdds ? other : one));
    if (best.logOdds < Math.log(DAMNING_ODDS)) return undefined;
    const { unevenness, times, tries } = best;
    const fair = Math.round(tries * FAIR_CHANCE);
    return { code: unevenness.code, params: { ...unevenness.params, times, tries, fair } };
  }
}

/** Watches how the bricks of one game change. */
export class Chances {
  draws = 0;

  private readonly kinds = BRICK_KINDS.map(
    (kind) => new Bet({ code: 'uneven-kind', params: { kind: { code: kind } } }),
  );
  private readonly staying = new Bet({ code: 'uneven-staying' });
  private readonly matching = new Bet({ code: 'uneven-matching' });

  add(before: Frame, { bricks, hitsLeft, holdLeft }: Frame): void {
    const firstFree = hitsLeft || holdLeft ? 1 : 0;
    for (let index = firstFree; index < bricks.length; index++) {
      const { cell, kind } = bricks[index];
      const earlier = cell - before.bricks[0].cell;
      this.draws++;
      this.kinds.forEach((bet, which) => bet.add(kind === BRICK_KINDS[which]));
      if (earlier >= 0) this.staying.add(kind === before.bricks[earlier].kind);
      if (index > 0) this.matching.add(kind === bricks[index - 1].kind);
    }
  }

  /** What is uneven beyond doubt, if anything. */
  get complaint(): Sentence | undefined {
    return Bet.complaint([...this.kinds, this.staying, this.matching]);
  }
}

/** With this many rolls, a fair die of four sides misses one with a chance of 4e-10. */
const ENOUGH_ROLLS = 80;

/** A number from 2 to `most` that should have come up by now, and has not. */
export function missingRoll(rolls: readonly number[], most: number): number | undefined {
  if (rolls.length < ENOUGH_ROLLS) return undefined;
  const sides = Array.from({ length: most - 1 }, (_, index) => index + 2);
  return sides.find((side) => !rolls.includes(side));
}
