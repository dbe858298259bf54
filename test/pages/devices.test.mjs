import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ALL_THREE, backgroundOf, boxOf, SCRIPT, usePages } from '../support/pages.mjs';

const pages = usePages();

const coloursOnCanvas = (page) =>
  page.$eval('>>> canvas', (canvas) => {
    const { data } = canvas
      .getContext('2d')
      .getImageData(0, Math.floor(canvas.height / 2), canvas.width, 1);
    return new Set(new Uint32Array(data.buffer).filter(Boolean)).size;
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
