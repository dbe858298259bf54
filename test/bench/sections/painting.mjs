import { launchChromium } from '../../support/chromium.mjs';
import { countWork, workIn } from '../../support/count-work.mjs';
import { SEED } from '../grids.mjs';
import { duration, report } from '../report.mjs';

/** Runs in the page. A frame is a seek, the element's update, and the canvas's own drawing. */
async function timeFrames(seed) {
  const FRAMES = 150;
  const STEPS_PER_FRAME = 20;
  const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];
  const solved = async (side, settings) => {
    const maze = Object.assign(document.createElement('maze-solver'), {
      seed,
      cols: side,
      rows: side,
      ...settings,
    });
    document.body.append(maze);
    await maze.solve();
    maze.reset();
    return maze;
  };
  const timeSeek = async (maze, position) => {
    await new Promise(requestAnimationFrame);
    const began = performance.now();
    maze.seek(position);
    await maze.updateComplete;
    maze.shadowRoot.querySelector('canvas').getContext('2d').getImageData(0, 0, 1, 1);
    return performance.now() - began;
  };

  const [small, large, largest] = [await solved(101), await solved(1001), await solved(2001)];
  const overlaid = await solved(1001, { look: 'lines', overlay: 'heat numbers arrows grid' });
  const times = { small: [], large: [], overlaid: [], scrub: [] };
  for (let frame = 0; frame < FRAMES; frame++) {
    for (const [name, maze] of Object.entries({ small, large, overlaid })) {
      times[name].push(await timeSeek(maze, (maze.duration >> 3) + frame * STEPS_PER_FRAME));
    }
    // Backward, so that nothing of the last picture can be kept.
    times.scrub.push(await timeSeek(largest, largest.duration * (1 - frame / FRAMES)));
  }
  return Object.fromEntries(Object.entries(times).map(([name, each]) => [name, median(each)]));
}

export default async function painting() {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 2560, height: 1080 });
    await page.setContent('<style>maze-solver { float: left; width: 600px }</style>');
    await page.evaluate(countWork);
    await page.addScriptTag({ path: 'dist/puzzle-elements.js' });

    const { small, large, overlaid, scrub } = await page.evaluate(timeFrames, SEED);
    const detail = `${duration(large)} against ${duration(small)}`;
    report('replay frame, 1001² against 101²', { figure: large / small, detail });
    report('every overlay at 1001², against none', {
      figure: overlaid / large,
      detail: duration(overlaid),
    });
    report('scrubbing a 2001² search', { figure: scrub, unit: ' ms' });

    await page.evaluate(() =>
      document.body.insertAdjacentHTML(
        'beforeend',
        '<treasure-square></treasure-square><brick-ball></brick-ball>',
      ),
    );
    report('idle: frames and timers awaited', {
      figure: await workIn(page),
      unit: '',
    });
  } finally {
    await browser.close();
  }
}
