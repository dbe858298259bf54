import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  ALL_THREE,
  backgroundOf,
  boxOf,
  frames,
  SCRIPT,
  textOf,
  usePages,
} from '../support/pages.mjs';

const pages = usePages();

const PHONE = { viewport: { width: 320, height: 640, hasTouch: true, isMobile: true } };
const LONG_PAGE = '<div style="height:3000px"></div>';

async function swipe(page, { x, y }, dx, dy) {
  const finger = await page.touchscreen.touchStart(x, y);
  for (let step = 1; step <= 4; step++) await finger.move(x + (dx * step) / 4, y + (dy * step) / 4);
  await finger.end();
  await frames(page, 6);
}

const coloursOnCanvas = (page) =>
  page.$eval('>>> canvas', (canvas) => {
    const { data } = canvas
      .getContext('2d')
      .getImageData(0, Math.floor(canvas.height / 2), canvas.width, 1);
    return new Set(new Uint32Array(data.buffer).filter(Boolean)).size;
  });

const SWIPED = {
  '<maze-solver></maze-solver>': ['canvas', true],
  '<brick-ball></brick-ball>': ['[part=field]', true],
  '<maze-solver mode="edit"></maze-solver>': ['canvas', false],
  '<maze-solver mode="play"></maze-solver>': ['canvas', false],
  '<treasure-square></treasure-square>': ['#square', false],
};
for (const [markup, [board, scrolls]] of Object.entries(SWIPED)) {
  test(`a swipe on ${markup} ${scrolls ? 'scrolls the page' : 'is its own'}`, async () => {
    const page = await pages.open(SCRIPT + markup + LONG_PAGE, PHONE);
    const { left, bottom } = await boxOf(page, `>>> ${board}`);
    await swipe(page, { x: left + 100, y: bottom - 20 }, 0, -120);
    assert.equal(await page.evaluate(() => scrollY > 0), scrolls);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  });
}

test('a finger shades the square, and a tap ends one level', async () => {
  const page = await pages.open(
    `${SCRIPT}<treasure-square levels="[[9,9],[9,9],[9,9]]"></treasure-square>`,
    PHONE,
  );
  const { left, top } = await boxOf(page, '>>> #square');
  const finger = await page.touchscreen.touchStart(Math.ceil(left) + 109, Math.ceil(top) + 9);
  assert.equal(await backgroundOf(page, '>>> #square'), 'rgb(205, 205, 205)');
  await finger.end();
  await page.touchscreen.tap(left + 9, top + 9);
  await frames(page, 30);
  assert.equal(await textOf(page, '>>> #level'), 'Level 1');
});

test('a finger draws walls and walks', async () => {
  const page = await pages.open(
    `${SCRIPT}<maze-solver maze="S../.../..E" mode="edit"></maze-solver>`,
    PHONE,
  );
  const { left, top, width } = await boxOf(page, '>>> canvas');
  const middle = { x: left + width / 2, y: top + width / 2 };
  await swipe(page, middle, -width / 3, 0);
  assert.equal(
    await page.$eval('maze-solver', (maze) => ((maze.mode = 'play'), maze.toText())),
    'S..\n##.\n..E\n',
  );
  await swipe(page, middle, 60, 0);
  assert.match(await textOf(page, '>>> [role=status]'), /At \(1, 2\)/);
});

for (const deviceScaleFactor of [1, 1.25, 2]) {
  test(`walls are crisp at pixel ratio ${deviceScaleFactor}`, async () => {
    const page = await pages.open(
      `${SCRIPT}<maze-solver seed="1" style="width:333px"></maze-solver>`,
      {
        viewport: { deviceScaleFactor },
      },
    );
    const { width } = await boxOf(page, '>>> canvas');
    assert.equal(
      await page.$eval('>>> canvas', (canvas) => canvas.width),
      Math.round(width * deviceScaleFactor),
    );
    assert.equal(await coloursOnCanvas(page), 2);
  });
}

test('with reduced motion, what would play by itself shows its end', async () => {
  const page = await pages.open(
    `${SCRIPT}<maze-solver autoplay></maze-solver><brick-ball autoplay></brick-ball>`,
    {
      media: { 'prefers-reduced-motion': 'reduce' },
    },
  );
  await page.waitForFunction(() => document.querySelector('maze-solver').duration);
  const states = await page.$$eval('body > *', (all) =>
    all.map((each) => [each.playing, each.position === each.duration]),
  );
  assert.deepEqual(states, [
    [false, true],
    [false, true],
  ]);
});

test('with forced colours the shade varies, and the maze’s colours stay apart', async () => {
  const page = await pages.open(SCRIPT + ALL_THREE, { media: { 'forced-colors': 'active' } });
  assert.ok(await page.evaluate(() => matchMedia('(forced-colors: active)').matches));
  const { left, top } = await boxOf(page, '>>> #square');
  await page.mouse.move(Math.ceil(left) + 84, Math.ceil(top) + 62);
  assert.equal(await backgroundOf(page, '>>> #square'), 'rgb(205, 205, 205)');
  const inks = await page.$$eval(
    '>>> .swatches :is(.floor, .wall, .visited, .frontier, .route)',
    (all) => all.map((swatch) => getComputedStyle(swatch).color),
  );
  assert.equal(new Set(inks).size, 5);
  assert.equal(await coloursOnCanvas(page), 2);
});
