import { expect } from 'chai';
import fc from 'fast-check';
import { BrickGame, printGame, refereeGame } from '../../../components/brick-ball/engine/index.js';
import { thrownBy } from '../../support/errors.js';

const anyGame = fc
  .record({
    length: fc.integer({ min: 3, max: 12 }),
    rounds: fc.integer({ min: 1, max: 25 }),
    seed: fc.nat(),
    refill: fc.constantFrom('last', 'always'),
  })
  .map((options) => new BrickGame(options));

/** Lines are written here with `|` between them. */
const referee = (lines, asked?) => refereeGame(lines.replaceAll('|', '\n'), asked);

const QUICK = '0 0 ..T|1 0 ..Q|2 1 ..S|1 1 ..M|0 1 ..G';
const TOUGH_HIT = '0 0 ..Q|1 0 ..T|2 0 ..T';
const TOUGH_ROUND = '1 0 ..T|0 0 ..T|1 0 ..T';
const MAGNET_HIT = '0 0 ..Q|1 0 ..G|2 0 ..G';
const FAST_HIT = '0 0 ...Q|1 0 ...Q|2 0 ...F|3 0.5 ...Q';
const MAGIC_HIT = '0 0 ...Q|1 0 ...Q|2 0 ...M|2 0 ..QQ';
const TWO_BRICKS = `${MAGIC_HIT}|1 0 ..QQ|0 0 ..QQ`;

describe('refereeGame', () => {
  it("finds the engine's own games legal, and gives their frames back", () => {
    const property = fc.property(anyGame, fc.boolean(), (played, isTold) => {
      const text = printGame(played);
      const { legal, move, legalMoves, game } = refereeGame(text, isTold ? played : {});
      expect([legal, move, legalMoves]).to.eql([true, undefined, played.result.moves]);
      expect(game.result).to.eql(played.result);
      expect(printGame(game)).to.equal(text);
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });

  it('names the very move whose ball was changed, or whose line was cut off', () => {
    const property = fc.property(anyGame, fc.nat(), (game, choice) => {
      const lines = printGame(game).trimEnd().split('\n');
      const move = choice % lines.length;
      const moved = lines[move].replace(/\d+/, (ball) => String(Number(ball) + 1));
      expect(refereeGame(lines.with(move, moved).join('\n'), game).move).to.equal(move);
      expect(refereeGame(lines.slice(0, move).join('\n'), game).move).to.equal(move);
    });
    fc.assert(property, { seed: 2, numRuns: 300 });
  });

  it('counts down a magnet and a tough brick as the program rolled them', () => {
    const magnet = referee(`${MAGNET_HIT}|2 0 ..G|2 0 ..G|2 1 ..Q|1 1 ..Q|0 1 ..Q`).game;
    expect([2, 3, 4, 5].map((move) => magnet.frameAt(move).holdLeft)).to.eql([3, 2, 1, 0]);
    const tough = referee(`${TOUGH_HIT}|${TOUGH_ROUND}|2 2 ..Q|1 2 ..Q|0 2 ..Q`).game;
    expect([2, 6].map((move) => tough.frameAt(move).hitsLeft)).to.eql([1, 0]);
  });

  const faults = [
    ['nothing', 'Hello', 0, 'start'],
    ['a start with points', '0 1 ..Q', 0, 'start'],
    ['a start with two bricks', '0 0 ..QQ', 0, 'start'],
    ['a field of another length', QUICK, 0, 'start', { length: 4 }],
    ['a jump', '0 0 ...Q|2 0 ...Q', 1, 'movement'],
    ['a brick from nowhere', '0 0 ...Q|1 0 ..QQ', 1, 'bricks'],
    ['a brick that vanishes', '0 0 ...Q|1 0 ....', 1, 'bricks'],
    ['a quick brick that leaves a gap', `${TWO_BRICKS}|1 0 ..QQ|2 1 ...Q`, 7, 'quick'],
    ['a tough brick broken at once', '0 0 ..Q|1 0 ..T|2 2 ..Q', 2, 'tough'],
    ['a tough brick that changes', `${TOUGH_HIT}|1 0 ..Q`, 3, 'tough'],
    ['a fifth hit', TOUGH_HIT + `|${TOUGH_ROUND}|2 0 ..T`.repeat(3), 14, 'tough'],
    ['a ball left in the magic brick', '0 0 ...Q|1 0 ...Q|2 0 ...M|3 0 ..QQ', 3, 'magic'],
    ['magic that adds nothing', '0 0 ...Q|1 0 ...Q|2 0 ...M|2 0 ...Q', 3, 'magic'],
    ['a hold of one move', `${MAGNET_HIT}|2 1 ..Q`, 3, 'magnet'],
    ['a hold of six moves', MAGNET_HIT + '|2 0 ..G'.repeat(5), 7, 'magnet'],
    ['a magnet that changes', `${MAGNET_HIT}|2 0 ..Q`, 3, 'magnet'],
    ['a ball that stays slow', `${FAST_HIT}|2 0.5 ...Q`, 4, 'fast'],
    ['a ball that passes the cannon', `${FAST_HIT}|1 0.5 ...Q|-1 0.5 ...Q`, 5, 'fast'],
    [
      'a ball that stays fast',
      `${FAST_HIT}|1 0.5 ...Q|0 0.5 ...Q|2 0.5 ...S|3 1 ...Q|1 1 ...Q`,
      8,
      'slow',
    ],
    [
      'a change of refill reading',
      `${TWO_BRICKS}|1 0 ..SQ|2 0.5 ..QQ|1 0.5 ..QQ|0 0.5 ..QQ|1 0.5 ..SQ|2 1 ...Q`,
      11,
      'refill',
    ],
    ['wrong points', '0 0 ..T|1 0 ..Q|2 2 ..S', 2, 'score'],
    ['points for nothing', '0 0 ..T|1 1 ..Q', 1, 'score'],
    ['a stop in mid-round', '0 0 ..T|1 0 ..Q', 2, 'finished'],
    ['a round too few', QUICK, 5, 'finished', { rounds: 2 }],
    ['a round too many', `${QUICK}|1 1 ..Q`, 5, 'finished', { rounds: 1 }],
    ['play after the block', '0 0 ..Q|1 0 ..M|1 0 .QQ|0 0 .QQ', 3, 'blocked'],
  ];
  for (const [name, lines, move, rule, asked] of faults) {
    it(`names the move and the rule for ${name}`, () => {
      const ruling = referee(lines, asked);
      expect(ruling).to.include({ legal: false, move, rule, legalMoves: Math.max(0, move - 1) });
      expect(ruling.message).to.match(move ? new RegExp(`^Move ${move}: `) : /starts with/);
      expect(ruling.game === undefined).to.equal(move === 0);
    });
  }

  it('reads past prompts, other output, and the ways in which numbers are printed', () => {
    const text = [
      'Playing 3 1 ...',
      'Length: Rounds: 0 0.0 ..T ',
      '1\t0.00\t..S',
      'Hit!',
      '2  0,5  ..Q',
      '۱ ۰٫۵ ..M',
      '0 .5 ..G',
      'Final score: 0.5',
    ].join('\r\n');
    expect(refereeGame(text)).to.include({ legal: true, message: 'All 4 moves are legal.' });
  });
});

describe('printGame', () => {
  it('prints the ball, the score and a letter for each cell', () => {
    expect(printGame(referee(QUICK).game)).to.equal(`${QUICK.replaceAll('|', '\n')}\n`);
  });

  it('refuses a game that would not fit in memory', () => {
    const game = new BrickGame({ length: 10_000, rounds: 100 });
    expect(thrownBy(() => printGame(game)).code).to.equal('game-too-long');
  });
});
