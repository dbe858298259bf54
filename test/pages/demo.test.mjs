import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';
import { backgroundOf, boxOf, frames, SCRIPT, textOf, usePages } from '../support/pages.mjs';
import { returning, statementBfs } from '../support/solutions.mjs';

const pages = usePages();

async function openDemo(hash = '', options = {}) {
  const server = await pages.startServer();
  const media = { 'prefers-reduced-motion': 'reduce' };
  const page = await pages.visit(`${server.url}demo/${hash}`, { media, ...options });
  await page.waitForFunction(() => document.querySelector('treasure-square').levelCount);
  return page;
}

const clickButton = (page, name) =>
  page.locator(`::-p-aria([name="${name}"][role="button"])`).click();
const scrollToId = (page, id) => page.$eval(id, (element) => element.scrollIntoView());
const waitForText = (page, selector, text) =>
  page.waitForFunction(
    (where, wanted) => document.querySelector(where)?.textContent.includes(wanted),
    {},
    selector,
    text,
  );

async function setField(page, game, name, value) {
  await page.$eval(
    `#${game}Panel [name="${name}"]`,
    (field, text) => Object.assign(field, { value: text }).dispatchEvent(new Event('change')),
    value,
  );
  await frames(page);
}

/** All that makes the three games what they are. */
const gamesOn = (page) =>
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

async function playTheStory(page) {
  const square = await boxOf(page, '#square');
  for (const [x, y] of JSON.parse(readFileSync('demo/levels.json', 'utf8')).levels) {
    await page.mouse.move(square.x + x, square.y + y);
  }
  await page.click('#treasureClue button');
  await page.click('#solveButton');
  await page.locator('#mazeClue button').click();
  await page.click('brick-ball >>> [part=settings] .primary');
  await page.$eval('brick-ball', (brick) => (brick.rate = 500));
  await page.waitForSelector('.ending');
}

test('the story plays from the first treasure to the closed case', async () => {
  const page = await openDemo();
  assert.equal(await textOf(page, '#level'), 'Level 0');
  await playTheStory(page);
  const key = await textOf(page, 'maze-solver >>> [part=key]');
  const { brick } = await gamesOn(page);
  assert.equal(await textOf(page, '#level'), 'You won!');
  assert.equal(await page.$eval('#mazeContainer maze-solver', (maze) => maze.seed), '221-212');
  assert.equal(await textOf(page, '#logContainer'), `Holmes: ${key}`);
  assert.equal(brick[0], key);
  assert.ok((await textOf(page, '.ending')).includes(`turns the dial to ${brick[3].score},`));
  assert.equal((await page.$$('#progress .done')).length, 3);
  const origins = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => new URL(name).origin),
  );
  assert.deepEqual([...new Set(origins)], [new URL(page.url()).origin]);
});

test('a real mouse gets the formula’s shade in each corner of the square', async () => {
  const places = {
    '#square': () => openDemo('#treasure.levels=[[100,60]]'),
    '>>> [part=square]': () =>
      pages.open(`${SCRIPT}<treasure-square levels="[[100,60]]"></treasure-square>`),
  };
  for (const [square, open] of Object.entries(places)) {
    const page = await open();
    const box = await boxOf(page, square);
    for (const [x, y, grey] of [
      [0, 0, 175],
      [255, 0, 148],
      [0, 255, 108],
      [255, 255, 80],
    ]) {
      await page.mouse.move(Math.ceil(box.x + x), Math.ceil(box.y + y));
      assert.equal(await backgroundOf(page, square), `rgb(${grey}, ${grey}, ${grey})`);
    }
  }
});

test('Generate makes another maze, and a fault goes into the log', async () => {
  const page = await openDemo('#maze.seed=1');
  const before = await gamesOn(page);
  await page.click('#generateButton');
  assert.notDeepEqual((await gamesOn(page)).maze, before.maze);
  await page.$eval('maze-solver', (maze, source) => maze.run(source), returning('["↑"]'));
  assert.match(
    await textOf(page, '#logContainer'),
    /^Your solution: Move 1 \(↑\) runs into the wall/,
  );
});

for (const lang of ['en', 'fa']) {
  for (const width of [320, 800, 1280, 2560]) {
    test(`in ${lang} at ${width}px the square is in the first 800×600, and nothing overflows`, async () => {
      const page = await openDemo(`#lang=${lang}`, { viewport: { width } });
      const { left, right, bottom } = await boxOf(page, '#square');
      assert.ok(left >= 0 && right <= 800 && bottom <= 600, `${left} ${right} ${bottom}`);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    });
  }
}

for (const hash of ['#lang=en&theme=light', '#lang=fa&theme=dark']) {
  test(`axe passes the finished page at ${hash}`, async () => {
    const page = await openDemo(hash);
    await playTheStory(page);
    await page.$$eval('details', (all) => all.forEach((panel) => (panel.open = true)));
    await scrollToId(page, '#race');
    await page.waitForSelector('.lanes figure');
    await page.addScriptTag({
      path: createRequire(import.meta.url).resolve('axe-core/axe.min.js'),
    });
    const { violations } = await page.evaluate(() => window.axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
    assert.equal(
      await page.$$eval('[data-text]', (all) => all.filter((each) => !each.textContent).length),
      0,
    );
  });
}

test('the link and the copied HTML both give the games as they were set up', async () => {
  const page = await openDemo();
  await setField(page, 'treasure', 'levels', '[[5, 6], [7, 8]]');
  await setField(page, 'maze', 'cols', '۹');
  await setField(page, 'maze', 'algorithm', 'astar');
  await setField(page, 'maze', 'mode', 'edit');
  await setField(page, 'brick', 'seed', '"<→&');
  await setField(page, 'brick', 'refill', 'always');
  for (const edits of [[], ['ArrowUp', 'Space']]) {
    await page.focus('maze-solver >>> [part=board]');
    for (const key of edits) await page.keyboard.press(key);
    const games = await gamesOn(page);
    assert.equal(games.maze[0].slice(0, 10), edits.length ? '#.#######\n' : '#########\n');
    assert.deepEqual(await gamesOn(await openDemo(new URL(page.url()).hash)), games);
    for (const name of Object.keys(games)) {
      const pasted = await pages.openFile(
        await page.$eval(`#${name}Panel pre`, (code) => code.textContent),
      );
      assert.deepEqual((await gamesOn(pasted))[name], games[name]);
    }
  }
  const download = await page.$eval('a[download]', async ({ href }) => (await fetch(href)).text());
  assert.equal(download, readFileSync('dist/puzzle-elements.js', 'utf8'));
});

test('a panel shows a refused value, and an emptied field means the page’s own levels', async () => {
  const page = await openDemo();
  await setField(page, 'treasure', 'levels', '[[1,2],[3');
  assert.match(await textOf(page, '#treasurePanel .bad'), /JSON is faulty/);
  await setField(page, 'treasure', 'levels', '');
  assert.equal(await page.$('#treasurePanel .bad'), null);
  assert.match(await textOf(page, '#treasurePanel pre'), /levels="\[\[176,84\],/);
});

test('editing solves again, and a graded case does not take the drawing’s place in the link', async () => {
  const page = await openDemo('#maze.seed=1&maze.maze=S.E/...&maze.mode=edit');
  await page.focus('maze-solver >>> [part=board]');
  for (const key of ['ArrowRight', 'Space']) await page.keyboard.press(key);
  assert.equal(await textOf(page, 'maze-solver >>> [part=key]'), '↓→→↑');
  await page.$eval('maze-solver', (maze) => maze.grade('', { mazes: ['SE'] }));
  await clickButton(page, 'Maze 1 2×1');
  await setField(page, 'brick', 'rounds', '6');
  assert.equal(new URLSearchParams(new URL(page.url()).hash).get('maze.maze'), 'S#E/...');
});

test('a drawing outlasts a moved flag, a reload and Generate', async () => {
  const page = await openDemo('#maze.seed=1&maze.cols=5&maze.rows=5&maze.mode=edit');
  await page.focus('maze-solver >>> [part=board]');
  for (const key of ['ArrowUp', 'Space']) await page.keyboard.press(key);
  await setField(page, 'maze', 'end', '1,4');
  const { maze } = await gamesOn(page);
  assert.equal(maze[0].slice(0, 5), '#E###');
  await page.reload();
  await page.$eval('#generateButton', (button) => button.click());
  await clickButton(page, 'Undo');
  assert.deepEqual((await gamesOn(page)).maze, maze);
});

// People have shared links of this form, so it may never stop working.
test('a version 1 link opens whole', async () => {
  const page = await openDemo(
    '#v=1&lang=fa&theme=dark&treasure.levels=[[1,2]]&treasure.hint=false&maze.seed=3&maze.maze=S.%23/..E&maze.mode=play&brick.seed=7&brick.length=10',
  );
  assert.deepEqual(await gamesOn(page), {
    treasure: [[{ x: 1, y: 2 }], false],
    maze: ['S.#\n..E\n', 'bfs', 'play'],
    brick: ['7', 10, 'last', { score: 2.5, completedRounds: 5, moves: 83, reason: 'finished' }],
  });
  assert.deepEqual(await page.$eval('html', (root) => [root.dir, root.style.colorScheme]), [
    'rtl',
    'dark',
  ]);
});

test('the editor loads late, opens a file, runs it and keeps it across a reload', async () => {
  const page = await openDemo();
  assert.equal(await page.$('solution-editor:defined'), null);
  await scrollToId(page, 'solution-editor');
  await page.waitForFunction(() => customElements.get('solution-editor'));
  const folder = pages.folderOf({ 'solution.js': Buffer.from(`\ufeff${statementBfs}`, 'utf16le') });
  await (await page.$('solution-editor >>> [type=file]')).uploadFile(join(folder, 'solution.js'));
  await page.waitForFunction(() =>
    document.querySelector('solution-editor').value.includes('queue'),
  );
  await page.click('solution-editor >>> .cm-content');
  await page.keyboard.down('Control');
  await page.keyboard.press('End');
  await page.keyboard.up('Control');
  await page.keyboard.type('//mine');
  await page.reload();
  assert.equal(
    await page.evaluate(() => localStorage.getItem('puzzle-elements:draft')),
    `${statementBfs}//mine`,
  );
  await scrollToId(page, 'solution-editor');
  await page.waitForFunction(() => customElements.get('solution-editor'));
  await clickButton(page, 'Run');
  await waitForText(page, '#logContainer', '→');
});

test('the race ranks the searches, and the histogram places the game', async () => {
  const page = await openDemo('#brick.seed=7&brick.length=3&brick.rounds=1');
  await scrollToId(page, '#race');
  await page.waitForFunction(() => document.querySelector('#race input').max > 0);
  await clickButton(page, 'Start the race');
  await waitForText(page, '.lanes .first', 'No. 1');
  assert.equal((await page.$$('.lanes maze-solver')).length, 6);
  await scrollToId(page, '#histogram');
  await waitForText(page, '#histogram', '% of 10,000 seeds');
  assert.match(await textOf(page, '#histogram figcaption'), /mean is 0\.(49|5|51)\.$/);
  assert.deepEqual(
    await page.$$eval('.bars > div', (bars) => [
      bars.length,
      bars.filter((bar) => bar.className).length,
    ]),
    [3, 1],
  );
});
