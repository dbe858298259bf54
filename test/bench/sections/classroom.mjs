import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { launchChromium } from '../../support/chromium.mjs';
import { mutatingDfs, starterRecursive, statementBfs } from '../../support/solutions.mjs';
import { SEED } from '../grids.mjs';
import { duration, report } from '../report.mjs';

const ORDINARY = [statementBfs, mutatingDfs, starterRecursive];

/** It looks at the maze first, so it is tried in each dialect. */
const loopingOver = (statement) => `function solveMaze(maze) {
  maze.isBlocked(maze.startPoint.left());
  const list = Array.from({ length: 1000 }, (_, index) => (index * 7919) % 1000);
  for (;;) ${statement};
}`;

const RUNAWAYS = {
  'an empty loop': 'function solveMaze() { for (;;); }',
  'no visited set': statementBfs.replace('seen.has(JSON.stringify(next))', 'false'),
  'a loop around sort': loopingOver('list.sort()'),
  'a loop around a spread': loopingOver('[...list]'),
  'a loop around unshift': loopingOver('list.unshift(0)'),
};

/** The whole command is timed, from its start, on a Moodle download. */
function timeCommand(folder, sources) {
  const files = sources.map((source, id) => [
    `Student_${id}_assignsubmission_file/solution.js`,
    strToU8(`${source}\n// ${id}`),
  ]);
  const zip = join(folder, 'class.zip');
  writeFileSync(zip, zipSync(Object.fromEntries(files)));
  const call = ['dist/cli/main.js', 'grade', 'maze', zip, '--seed', SEED, '--format', 'json'];
  const began = performance.now();
  const json = execFileSync(process.execPath, call, { stdio: 'pipe', maxBuffer: Infinity });
  const time = performance.now() - began;
  return { time, scores: JSON.parse(json).students.map(({ score }) => score) };
}

function timeOrdinary(folder, size) {
  const sources = Array.from({ length: size }, (_, index) => ORDINARY[index % ORDINARY.length]);
  const { time, scores } = timeCommand(folder, sources);
  assert.deepEqual(scores, Array(size).fill(12));
  return time;
}

/** Runs in the page. The first round only warms it up. */
async function timeGrade(sources, seed) {
  const maze = document.createElement('maze-solver');
  for (const source of sources) await maze.grade(source, { seed });
  const began = performance.now();
  for (const source of [...sources, ...sources]) await maze.grade(source, { seed });
  return (performance.now() - began) / (2 * sources.length);
}

async function timePage() {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ path: 'dist/maze-solver.js' });
    return await page.evaluate(timeGrade, ORDINARY, SEED);
  } finally {
    await browser.close();
  }
}

export default async function classroom() {
  const folder = mkdtempSync(join(tmpdir(), 'puzzle-bench-'));
  try {
    const inPage = await timePage();
    const [small, large] = [200, 2000].map((size) => timeOrdinary(folder, size));
    report('marking 200, against grade() in a page', {
      figure: inPage / (small / 200),
      detail: `${duration(small / 200)} each against ${duration(inPage)}`,
    });
    const detail = `${duration(large)} against ${duration(small)}`;
    report('marking 2,000 against 200', { figure: large / small, detail });
    for (const [name, source] of Object.entries(RUNAWAYS)) {
      const { time, scores } = timeCommand(folder, [source]);
      assert.ok(scores[0] < 12);
      report(`a runaway: ${name}`, { figure: time / 1000, unit: ' s' });
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
