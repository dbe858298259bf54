import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { boxOf, frames } from './pages.mjs';

/** Gives a function that opens an address within the demo, with no motion to wait for. */
export function demoOn(pages) {
  return async (address = '', { files, ...options } = {}) => {
    const server = await pages.startServer(files);
    const media = { 'prefers-reduced-motion': 'reduce' };
    const page = await pages.visit(`${server.url}demo/${address}`, { media, ...options });
    if (!files) await levelsLoaded(page);
    return page;
  };
}

const levelsLoaded = (page) =>
  page.waitForFunction(() => document.querySelector('treasure-square')?.levelCount !== 0);

export async function reload(page) {
  await page.reload();
  await levelsLoaded(page);
  await frames(page);
}

export async function follow(page, selector) {
  await Promise.all([page.waitForNavigation(), page.click(selector)]);
  await levelsLoaded(page);
  await frames(page);
}

export const valuesIn = (page) =>
  Object.fromEntries(new URLSearchParams(new URL(page.url()).hash.slice(1)));

export const clickButton = (page, name) =>
  page.locator(`::-p-aria([name="${name}"][role="button"])`).click();
export const scrollToId = (page, id) => page.$eval(id, (element) => element.scrollIntoView());
export const waitForText = (page, selector, text) =>
  page.waitForFunction(
    (where, wanted) => document.querySelector(where)?.textContent.includes(wanted),
    {},
    selector,
    text,
  );

export async function setField(page, game, name, value) {
  await page.$eval(
    `#${game}Panel [name="${name}"]`,
    (field, text) => Object.assign(field, { value: text }).dispatchEvent(new Event('change')),
    value,
  );
  await frames(page);
}

/** All that makes the three games what they are. */
export const gamesOn = (page) =>
  page.evaluate(() => {
    const [treasure, maze, brick] = ['treasure-square', 'maze-solver', 'brick-ball'].map((tag) =>
      document.querySelector(tag),
    );
    return {
      treasure: treasure && [treasure.treasures, treasure.hint],
      maze: maze && [maze.toText(), maze.algorithm, maze.mode],
      brick: brick && [brick.seed, brick.length, brick.refill, brick.result],
    };
  });

export async function pressOnBoard(page, ...keys) {
  await page.focus('maze-solver >>> [part=board]');
  for (const key of keys) await page.keyboard.press(key);
  await frames(page);
}

export const play = {
  async treasure(page) {
    await page.evaluate(() => scrollTo(0, 0));
    const square = await boxOf(page, '#square');
    for (const { x, y } of (await gamesOn(page)).treasure[0]) {
      await page.mouse.move(square.x + x, square.y + y);
    }
    await frames(page);
  },
  async maze(page) {
    await page.locator('#solveButton').click();
    await page.waitForSelector('#mazeClue .clue');
  },
  async brick(page) {
    await page.$eval('brick-ball', (brick) => (brick.rate = 500));
    await page.locator('brick-ball >>> [part=settings] .primary').click();
    await page.waitForSelector('#brickClue :is(.clue, .ending)');
    await page.$eval('brick-ball', (brick) => (brick.rate = undefined));
  },
};

export async function playTheStory(page, chapters = ['treasure', 'maze', 'brick']) {
  for (const chapter of chapters) await play[chapter](page);
}

export async function assertAccessible(page) {
  const axe = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
  await page.addScriptTag({ content: axe });
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}
