import { excerpt } from '../../common/engine/errors.js';
import type { Random } from '../../common/engine/random.js';
import { shade, type Spot } from '../../treasure-square/engine/index.js';
import { EXERCISE_LEVELS, SQUARE_SIZE, type Treasure } from './given-files.js';
import type { Player, Sight } from './player.js';
import type { Sentence } from './texts.js';

/** The page did something other than the exercise asks. */
export class Mistake extends Error {
  readonly sentence: Sentence;

  constructor(code: Sentence['code'], params?: Sentence['params']) {
    super(code);
    this.sentence = { code, params };
  }
}

/** One game, on a page that has just been loaded with `levels`. */
export interface Hunt {
  readonly player: Player;
  readonly levels: readonly Treasure[];
  readonly random: Random;
  /** What this page says on a win. Wrong words cost one check, and the later ones go by them. */
  readonly words: { won: string };
}

export interface TreasureCheck {
  readonly name: Sentence['code'];
  readonly requires?: TreasureCheck;
  /** The default is the exercise's own. */
  readonly drawLevels?: (random: Random) => Treasure[];
  readonly run: (hunt: Hunt) => Promise<void>;
}

const grey = (value: number) => `rgb(${value}, ${value}, ${value})`;
const BLACK = grey(0);
const WHITE = grey(255);
export const WON = 'You won!';
const MIDDLE = { x: 150, y: 150 };
const OUTSIDE = [
  { x: SQUARE_SIZE + 4, y: 150 },
  { x: -100, y: -100 },
];

const near = ([x, y]: Treasure, right = 0, down = 0): Spot => ({ x: x + right, y: y + down });
const at = ({ x, y }: Spot) => `(${x}, ${y})`;
const moment = (code: Sentence['code'], spot: Spot): Sentence => ({
  code,
  params: { spot: at(spot) },
});

async function expectColour(player: Player, wanted: string, when: Sentence): Promise<void> {
  const { colour } = await player.waitFor((sight) => sight.colour === wanted);
  if (colour !== wanted)
    throw new Mistake('wrong-colour', { when, wanted, colour: colour ?? { code: 'gone' } });
}

async function expectText(player: Player, wanted: string, when: Sentence): Promise<void> {
  const { text } = await player.waitFor((sight) => sight.text === wanted);
  if (text === null) throw new Mistake('no-text', { when, wanted });
  if (text !== wanted) throw new Mistake('wrong-text', { when, wanted, text: excerpt(text) });
}

/** Stirs the mouse until the square answers, since a page may take a moment to start listening. */
async function enter(player: Player): Promise<boolean> {
  let steps = 0;
  const isLit = ({ colour }: Sight) => colour !== BLACK;
  return isLit(
    await player.waitFor(isLit, () => player.moveTo({ ...MIDDLE, x: MIDDLE.x + steps++ })),
  );
}

/** Any change of text counts as a find, so that wrong wording costs only its own check. */
async function finds(player: Player, spot: Spot): Promise<boolean> {
  const before = await player.look();
  await player.moveTo(spot);
  const hasChanged = ({ text }: Sight) => text !== before.text;
  return hasChanged(await player.waitFor(hasChanged));
}

async function findsTreasure(player: Player, treasure: Treasure): Promise<boolean> {
  const isCovered = await player.isUnderText(near(treasure));
  return finds(player, near(treasure, 0, isCovered ? 9 : 0));
}

async function findAll({ player, levels, words }: Hunt): Promise<void> {
  await enter(player);
  for (const treasure of levels) {
    const which = { treasure: at(near(treasure)) };
    if ((await player.look()).text === words.won) throw new Mistake('won-early', which);
    if (await findsTreasure(player, treasure)) continue;
    const isCovered = await player.isUnderText(near(treasure));
    throw new Mistake(isCovered ? 'covered' : 'unfindable', which);
  }
}

async function playToTheEnd(hunt: Hunt): Promise<void> {
  await findAll(hunt);
  await expectText(hunt.player, hunt.words.won, { code: 'after-last' });
}

/** Pairs of neighbours, so at an odd and an even distance, on each side of the treasure. */
function spotsAround(treasure: Treasure, random: Random): Spot[] {
  const far = near(treasure, 40 + random.below(130), 40 + random.below(130));
  const left = near(treasure, -15 - random.below(10), 20 + random.below(100));
  const above = near(treasure, 120 + random.below(50), -5 - random.below(10));
  return [far, left, above].flatMap(({ x, y }) => [
    { x, y },
    { x: x + 1, y },
  ]);
}

const ids: TreasureCheck = {
  name: 'check-ids',
  async run({ player }) {
    const { box, text } = await player.waitFor(
      (sight) => sight.box !== null && sight.text !== null,
    );
    if (!box) throw new Mistake('no-element', { id: 'square' });
    if (text === null) throw new Mistake('no-element', { id: 'level' });
    if (Math.min(box.width, box.height) >= SQUARE_SIZE) return;
    throw new Mistake('wrong-size', { width: box.width, height: box.height });
  },
};

const start: TreasureCheck = {
  name: 'check-start',
  requires: ids,
  async run({ player }) {
    await expectText(player, 'Level 0', { code: 'at-start' });
    await expectColour(player, BLACK, { code: 'at-start' });
  },
};

const shading: TreasureCheck = {
  name: 'check-shade',
  requires: ids,
  async run({ player, levels, random }) {
    await enter(player);
    for (const treasure of levels.slice(0, 2)) {
      const goal = near(treasure);
      for (const spot of spotsAround(treasure, random)) {
        const distance = Math.abs(spot.x - goal.x) + Math.abs(spot.y - goal.y);
        await player.moveTo(spot);
        const params = { spot: at(spot), distance, treasure: at(goal) };
        await expectColour(player, grey(shade(distance)), { code: 'mouse-near', params });
      }
      // The shade on the finding move may be either treasure's, so it is not looked at.
      if (!(await findsTreasure(player, treasure)) || (await player.look()).text === WON) return;
    }
  },
};

const leaving: TreasureCheck = {
  name: 'check-leaving',
  requires: ids,
  async run({ player }) {
    for (const spot of OUTSIDE) {
      if (!(await enter(player))) throw new Mistake('black-inside');
      await player.moveTo(spot);
      await expectColour(player, BLACK, moment('mouse-outside', spot));
    }
  },
};

const reach: TreasureCheck = {
  name: 'check-reach',
  requires: ids,
  async run({ player, levels: [first, second] }) {
    // Off the axes, a straight-line distance would be less than 10.
    const approaches = [
      { treasure: first, tens: [near(first, 0, 10), near(first, 1, 9)], nine: near(first, 0, 9) },
      { treasure: second, tens: [near(second, -5, -5)], nine: near(second, -4, -5) },
    ];
    await enter(player);
    for (const { treasure, tens, nine } of approaches) {
      const { text } = await player.look();
      if (text === WON && treasure !== first) return;
      const goal = at(near(treasure));
      for (const spot of tens) {
        await player.moveTo(spot);
        await player.rest();
        const isFound = (await player.look()).text !== text;
        if (isFound) throw new Mistake('found-at-ten', { spot: at(spot), treasure: goal });
      }
      if (await finds(player, nine)) continue;
      throw new Mistake('missed-at-nine', { spot: at(nine), treasure: goal });
    }
  },
};

const levelTexts: TreasureCheck = {
  name: 'check-texts',
  requires: ids,
  async run({ player, levels }) {
    await enter(player);
    for (const [index, treasure] of levels.slice(0, -1).entries()) {
      await findsTreasure(player, treasure);
      await expectText(player, `Level ${index + 1}`, moment('after-find', near(treasure)));
    }
  },
};

const winning: TreasureCheck = {
  name: 'check-won',
  requires: ids,
  async run(hunt) {
    await findAll(hunt);
    const { text } = await hunt.player.waitFor((sight) => sight.text === WON);
    if (text === WON) return;
    const params = { when: { code: 'after-last' }, wanted: WON, text: excerpt(text) };
    // One more level's text is no win, in any words.
    if (text && !/^level\s*\d+$/i.test(text)) hunt.words.won = text;
    throw new Mistake(text === null ? 'no-text' : 'wrong-text', params);
  },
};

const whiteForGood: TreasureCheck = {
  name: 'check-white',
  requires: winning,
  async run(hunt) {
    const { player, levels, words } = hunt;
    await playToTheEnd(hunt);
    for (const spot of [MIDDLE, ...OUTSIDE, ...levels.map((treasure) => near(treasure)), MIDDLE]) {
      const when = moment('after-win', spot);
      await player.moveTo(spot);
      await expectColour(player, WHITE, when);
      await expectText(player, words.won, when);
    }
  },
};

const otherLevels: TreasureCheck = {
  name: 'check-levels',
  requires: winning,
  // More than the exercise has, each in a column of its own, and clear of the middle row.
  drawLevels: (random) =>
    Array.from({ length: EXERCISE_LEVELS.length + 1 + random.below(3) }, (_, index) => [
      10 + 40 * index + random.below(20),
      (index % 2 ? 60 : 180) + random.below(60),
    ]),
  run: playToTheEnd,
};

/** Each comes after the one that it requires. */
export const CHECKS = [
  ids,
  start,
  shading,
  leaving,
  reach,
  levelTexts,
  winning,
  whiteForGood,
  otherLevels,
];
