import assert from 'node:assert/strict';
import { playPlainly } from '../../support/plain-brick-game.mjs';
import { SEED } from '../grids.mjs';
import { race } from '../race.mjs';
import { duration, report } from '../report.mjs';

const FRAMES = 100;

/** Reports how many times longer the slower of two calls takes. */
async function reportAlike(work, calls, check) {
  const [one, other] = Object.values(await race(calls, { check }));
  const figure = Math.max(one / other, other / one);
  report(work, { figure, detail: `${duration(one)} against ${duration(other)}` });
}

/** Moves whose frames have one brick, found by going through the rounds from `round` by `step`. */
function loneBrickMoves(game, round, step) {
  const moves = [];
  for (; moves.length < FRAMES; round += step) {
    const { cell, move } = game.hitOf(round);
    if (cell === game.length - 1) moves.push(move - 1);
  }
  return moves;
}

export default async function bricks(engine) {
  const { BrickGame } = engine;
  const options = { length: 1000, rounds: 1000, seed: SEED };
  const resultAt = (length) => () => new BrickGame({ ...options, length }).result;

  const expected = playPlainly(engine, options);
  const { ours, plain } = await race(
    { ours: resultAt(options.length), plain: () => playPlainly(engine, options) },
    { check: (result) => assert.deepEqual({ ...result }, expected) },
  );
  const detail = `${duration(ours)} against ${duration(plain)}, move by move`;
  report('result, length 1,000, 1,000 rounds', { figure: plain / ours, detail });

  await reportAlike(
    'result, length 10,000 against 100',
    { long: resultAt(10_000), short: resultAt(100) },
    (result) => assert.equal(result.completedRounds, options.rounds),
  );

  const game = new BrickGame({ length: 10_000, rounds: 1_000_000, seed: SEED });
  const framesAt = (moves) => () => moves.map((move) => game.frameAt(move).bricks);
  await reportAlike(
    `${FRAMES} frames, late against early`,
    {
      late: framesAt(loneBrickMoves(game, game.rounds - 1, -1)),
      early: framesAt(loneBrickMoves(game, 0, 1)),
    },
    (frames) => assert.ok(frames.every((row) => row.length === 1)),
  );
}
