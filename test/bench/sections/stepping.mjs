import { readFileSync } from 'node:fs';
import { launchChromium } from '../../support/chromium.mjs';
import { duration, report } from '../report.mjs';

/** On an open 111×111 room it takes about 280,000 statements. */
const SIDE = 111;
const SEARCH = `function solveMaze(maze) {
  const queue = [maze.startPoint];
  const cameBy = new Map([[maze.startPoint.x + ',' + maze.startPoint.y, null]]);
  for (const here of queue) {
    for (const way of ['←', '↑', '→', '↓']) {
      const next = here.move(way);
      const key = next.x + ',' + next.y;
      if (maze.isBlocked(next) || cameBy.has(key)) continue;
      cameBy.set(key, { here, way });
      queue.push(next);
    }
  }
  const route = [];
  for (let at = maze.endPoint, link; (link = cameBy.get(at.x + ',' + at.y)); at = link.here)
    route.unshift(link.way);
  return route;
}`;

/** Runs in the page. */
async function timeStepping(source) {
  const ROUNDS = 9;
  const maze = document.querySelector('maze-solver');
  const editor = Object.assign(maze.firstElementChild, { value: source });
  const median = async (action) => {
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      await new Promise(requestAnimationFrame);
      const began = performance.now();
      await action(round);
      times.push(performance.now() - began);
    }
    return times.sort((a, b) => a - b)[ROUNDS >> 1];
  };
  const passing = async (outcome) => {
    if (!(await outcome).passed) throw new Error('The search did not pass.');
    maze.pause();
  };
  const run = await median(() => passing(maze.run(source)));
  const debug = await median(() => passing(editor.debug()));
  const values = await median((round) => {
    maze.seek(maze.duration * (1 - (round + 0.5) / ROUNDS));
    return editor.variables();
  });
  const seek = await median(async (round) => {
    maze.seek((maze.duration * (round + 0.25)) / ROUNDS);
    await maze.updateComplete;
    await editor.updateComplete;
  });
  await editor.variables();
  return { run, debug, values, seek, steps: maze.duration };
}

/** In MB, over the page's process and the sandbox's. Only Linux tells it. */
async function residentMemory(browser) {
  const session = await browser.target().createCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const sizes = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => /^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8'))[1]);
  return sizes.reduce((sum, kilobytes) => sum + kilobytes / 1000, 0);
}

export default async function stepping() {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const room = `S${'.'.repeat(SIDE * SIDE - 2)}E`.match(new RegExp(`.{${SIDE}}`, 'g')).join('/');
    await page.setViewport({ width: 1366, height: 650 });
    await page.setContent(`<maze-solver maze="${room}" time-limit="30000">
      <solution-editor slot="solution"></solution-editor></maze-solver>`);
    for (const name of ['maze-solver', 'solution-editor'])
      await page.addScriptTag({ path: `dist/${name}.js` });
    const hasMemory = process.platform === 'linux';
    const before = hasMemory && (await residentMemory(browser));

    const { run, debug, values, seek, steps } = await page.evaluate(timeStepping, SEARCH);
    const detail = `${duration(debug)} against ${duration(run)}, ${steps.toLocaleString('en')} steps`;
    report('Debug against Run', { figure: debug / run, detail });
    report('a seek: line, stack and board', { figure: seek, unit: ' ms' });
    report('a far seek: variables too', { figure: values, unit: ' ms' });
    if (!hasMemory) return;
    const figure = (await residentMemory(browser)) - before;
    report('memory gained over all of that', { figure, unit: ' MB' });
  } finally {
    await browser.close();
  }
}
