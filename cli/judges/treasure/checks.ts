import { excerpt } from '../../../components/common/engine/errors.js';
import type { Random } from '../../../components/common/engine/random.js';
import { shade, type Spot } from '../../../components/treasure-square/engine/index.js';
import { EXERCISE_LEVELS, SQUARE_SIZE, type Treasure } from './given-files.js';
import type { Sight, StudentPage } from './student-page.js';

/** The page did something other than the exercise asks. */
export class Mistake extends Error {}

export interface Trial {
  /** Freshly loaded with `levels`. */
  readonly page: StudentPage;
  readonly levels: readonly Treasure[];
  readonly random: Random;
}

export interface TreasureCheck {
  readonly name: string;
  readonly requires?: TreasureCheck;
  /** The default is the exercise's own. */
  readonly drawLevels?: (random: Random) => Treasure[];
  readonly run: (trial: Trial) => Promise<void>;
}

const grey = (value: number) => `rgb(${value}, ${value}, ${value})`;
const BLACK = grey(0);
const WHITE = grey(255);
const WON = 'You won!';
const MIDDLE = { x: 150, y: 150 };
const OUTSIDE = [
  { x: SQUARE_SIZE + 4, y: 150 },
  { x: -100, y: -100 },
];

const near = ([x, y]: Treasure, right = 0, down = 0): Spot => ({ x: x + right, y: y + down });
const at = ({ x, y }: Spot) => `at (${x}, ${y})`;
const quote = (text: string | null) => (text === null ? 'nothing' : `“${excerpt(text)}”`);
const finding = (treasure: Treasure) => `After the treasure ${at(near(treasure))}`;

async function expectColour(page: StudentPage, wanted: string, when: string): Promise<void> {
  const { colour } = await page.waitFor((sight) => sight.colour === wanted);
  if (colour !== wanted)
    throw new Mistake(`${when}, the square is ${colour ?? 'gone'}, not ${wanted}.`);
}

async function expectText(page: StudentPage, wanted: string, when: string): Promise<void> {
  const { text } = await page.waitFor((sight) => sight.text === wanted);
  if (text !== wanted) throw new Mistake(`${when}, #level reads ${quote(text)}, not “${wanted}”.`);
}

/** Stirs the mouse until the square answers, since a page may take a moment to start listening. */
async function enter(page: StudentPage): Promise<boolean> {
  let steps = 0;
  const isLit = ({ colour }: Sight) => colour !== BLACK;
  return isLit(await page.waitFor(isLit, () => page.moveTo({ ...MIDDLE, x: MIDDLE.x + steps++ })));
}

/** Any change of text counts as a find, so that wrong wording costs only its own check. */
async function finds(page: StudentPage, spot: Spot): Promise<boolean> {
  const before = await page.look();
  await page.moveTo(spot);
  const hasChanged = ({ text }: Sight) => text !== before.text;
  return hasChanged(await page.waitFor(hasChanged));
}

async function findsTreasure(page: StudentPage, treasure: Treasure): Promise<boolean> {
  const isCovered = await page.isUnderText(near(treasure));
  return finds(page, near(treasure, 0, isCovered ? 9 : 0));
}

async function playToTheEnd({ page, levels }: Trial): Promise<void> {
  await enter(page);
  for (const treasure of levels) {
    const which = `The treasure ${at(near(treasure))}`;
    if ((await page.look()).text === WON)
      throw new Mistake(`${which} is left, but the game is won.`);
    if (await findsTreasure(page, treasure)) continue;
    const isCovered = await page.isUnderText(near(treasure));
    throw new Mistake(`${which} cannot be found${isCovered ? ': #level lies over it' : ''}.`);
  }
  await expectText(page, WON, 'After the last treasure');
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
  name: 'Has #square and #level',
  async run({ page }) {
    const { box, text } = await page.waitFor((sight) => sight.box !== null && sight.text !== null);
    if (!box) throw new Mistake('No element has the id “square”.');
    if (text === null) throw new Mistake('No element has the id “level”.');
    if (Math.min(box.width, box.height) >= SQUARE_SIZE) return;
    throw new Mistake(`#square is ${box.width}×${box.height}. Does the page link style.css?`);
  },
};

const start: TreasureCheck = {
  name: 'Starts black, at Level 0',
  requires: ids,
  async run({ page }) {
    await expectText(page, 'Level 0', 'At the start');
    await expectColour(page, BLACK, 'At the start');
  },
};

const shading: TreasureCheck = {
  name: 'Shade at odd and even distances',
  requires: ids,
  async run({ page, levels, random }) {
    await enter(page);
    for (const treasure of levels.slice(0, 2)) {
      const goal = near(treasure);
      for (const spot of spotsAround(treasure, random)) {
        const distance = Math.abs(spot.x - goal.x) + Math.abs(spot.y - goal.y);
        await page.moveTo(spot);
        const when = `With the mouse ${at(spot)}, ${distance} from the treasure ${at(goal)}`;
        await expectColour(page, grey(shade(distance)), when);
      }
      // The shade on the finding move may be either treasure's, so it is not looked at.
      if (!(await findsTreasure(page, treasure)) || (await page.look()).text === WON) return;
    }
  },
};

const leaving: TreasureCheck = {
  name: 'Black on leaving',
  requires: ids,
  async run({ page }) {
    for (const spot of OUTSIDE) {
      if (!(await enter(page))) throw new Mistake('The square is black with the mouse inside too.');
      await page.moveTo(spot);
      await expectColour(page, BLACK, `With the mouse outside, ${at(spot)}`);
    }
  },
};

const reach: TreasureCheck = {
  name: '10 does not find, and 9 does',
  requires: ids,
  async run({ page, levels: [first, second] }) {
    // Off the axes, a straight-line distance would be less than 10.
    const approaches = [
      { treasure: first, tens: [near(first, 0, 10), near(first, 1, 9)], nine: near(first, 0, 9) },
      { treasure: second, tens: [near(second, -5, -5)], nine: near(second, -4, -5) },
    ];
    await enter(page);
    for (const { treasure, tens, nine } of approaches) {
      const { text } = await page.look();
      if (text === WON && treasure !== first) return;
      const which = `the treasure ${at(near(treasure))}`;
      for (const spot of tens) {
        await page.moveTo(spot);
        await page.rest();
        const isFound = (await page.look()).text !== text;
        if (isFound) throw new Mistake(`The mouse ${at(spot)} finds ${which}, 10 away.`);
      }
      if (await finds(page, nine)) continue;
      throw new Mistake(`The mouse ${at(nine)} does not find ${which}, 9 away.`);
    }
  },
};

const levelTexts: TreasureCheck = {
  name: "Each level's text",
  requires: ids,
  async run({ page, levels }) {
    await enter(page);
    for (const [index, treasure] of levels.slice(0, -1).entries()) {
      await findsTreasure(page, treasure);
      await expectText(page, `Level ${index + 1}`, finding(treasure));
    }
  },
};

const winning: TreasureCheck = { name: WON, requires: ids, run: playToTheEnd };

const whiteForGood: TreasureCheck = {
  name: 'White for good',
  requires: winning,
  async run(trial) {
    const { page, levels } = trial;
    await playToTheEnd(trial);
    for (const spot of [MIDDLE, ...OUTSIDE, ...levels.map((treasure) => near(treasure)), MIDDLE]) {
      const when = `After the win, with the mouse ${at(spot)}`;
      await page.moveTo(spot);
      await expectColour(page, WHITE, when);
      await expectText(page, WON, when);
    }
  },
};

const otherLevels: TreasureCheck = {
  name: 'Another levels.json',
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
