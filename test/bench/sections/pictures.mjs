import assert from 'node:assert/strict';
import { launchChromium } from '../../support/chromium.mjs';
import { SEED } from '../grids.mjs';
import { duration, report } from '../report.mjs';

/** Runs in the page. Gives the time to an outcome, the longest hold, and the browser's own decoding. */
async function timePicture(kind, seed) {
  const element = Object.assign(document.createElement('maze-solver'), { mode: 'edit', seed });
  document.body.replaceChildren(element);
  const isPhotograph = kind !== 'pixels';
  Object.assign(element, isPhotograph ? { cols: 41, rows: 31 } : { cols: 4095, rows: 4095 });
  const maze = await element.generate();
  const cells = maze.toCells();
  cells[1] = cells[cells.length - 2] = 0;
  const pixels = Uint32Array.from(cells, (isWall) => (isWall ? 0xff000000 : 0xffffffff));
  const drawing = new ImageData(new Uint8ClampedArray(pixels.buffer), maze.width);

  const [width, height] = isPhotograph ? [4032, 3024] : [maze.width, maze.height];
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (isPhotograph) {
    context.fillStyle = 'white';
    context.fillRect(0, 0, width, height);
    context.rotate(kind === 'tilted' ? 0.05 : 0);
    context.imageSmoothingEnabled = false;
    context.drawImage(await createImageBitmap(drawing), 500, 300, 2900, 2193);
    const photograph = context.getImageData(0, 0, width, height);
    // Grain, and light that fades to the right.
    photograph.data.forEach((level, at, data) => {
      const light = 0.8 - (0.2 * (at % (4 * width))) / (4 * width);
      if (at % 4 < 3) data[at] = 20 + light * level + 16 * Math.random();
    });
    context.putImageData(photograph, 0, 0);
  } else context.putImageData(drawing, 0, 0);
  const blob = await canvas.convertToBlob({ type: isPhotograph ? 'image/jpeg' : 'image/png' });

  let began = performance.now();
  context.drawImage(await createImageBitmap(blob), 0, 0);
  context.getImageData(0, 0, width, height);
  const decoding = performance.now() - began;

  Object.assign(element, { mode: 'view', maze: 'S.E' });
  await element.updateComplete;
  let outcome;
  element.addEventListener('maze-load', ({ detail }) => (outcome = detail.width));
  element.addEventListener('maze-error', ({ detail }) => (outcome = detail.code));
  await new Promise(requestAnimationFrame);
  outcome = undefined;
  Object.assign(element, { maze: undefined, src: URL.createObjectURL(blob) });
  began = performance.now();
  let hold = 0;
  for (let last = began, framesAfter = 3; framesAfter; framesAfter -= outcome ? 1 : 0) {
    await new Promise(requestAnimationFrame);
    hold = Math.max(hold, performance.now() - last);
    last = performance.now();
  }
  return { outcome, decoding, hold, time: performance.now() - began };
}

const PICTURES = {
  upright: ['reading a 12-megapixel photograph', 41],
  tilted: ['refusing a tilted one', 'no-grid'],
  pixels: ['reading 4095² cells of one pixel', 4095],
};

export default async function pictures() {
  const browser = await launchChromium();
  try {
    for (const [kind, [work, expected]] of Object.entries(PICTURES)) {
      const page = await browser.newPage();
      await page.addScriptTag({ path: 'dist/maze-solver.js' });
      const { outcome, decoding, hold, time } = await page.evaluate(timePicture, kind, SEED);
      assert.equal(outcome, expected);
      const detail = `${duration(time)} against ${duration(decoding)} to decode it; holds the page ${duration(hold)}`;
      report(work, { figure: time / decoding, detail });
      await page.close();
    }
  } finally {
    await browser.close();
  }
}
