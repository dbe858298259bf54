import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { boxOf, frames, usePages } from '../support/pages.mjs';
import { statementBfs } from '../support/solutions.mjs';

const pages = usePages();

const BUNDLES = ['maze-solver.js', 'solution-editor.js'];
const HEAD = '<!doctype html><meta name="viewport" content="width=device-width">';
const EXERCISE = `<h1>Exercise</h1>
  <maze-solver seed="1" time-limit="30000" controls="generate timeline run grade">
    <solution-editor slot="solution">function solveMaze(maze) { alert(maze); }</solution-editor>
  </maze-solver>`;

const tagsOf = (names) => names.map((name) => `<script src="${name}"></script>`).join('');
const codeIn = (page) => page.$eval('solution-editor', ({ value }) => value);

function openFromFile(markup, viewport) {
  const bundles = Object.fromEntries(BUNDLES.map((name) => [name, readFileSync(`dist/${name}`)]));
  const folder = pages.folderOf({ 'index.html': HEAD + markup, ...bundles });
  return pages.visit(pathToFileURL(join(folder, 'index.html')).href, { viewport });
}

async function debug(page) {
  await page.click('solution-editor >>> button');
  await page.waitForFunction(() => document.querySelector('solution-editor').line);
  await frames(page);
}

async function typeAtStart(page, text) {
  await page.bringToFront();
  await page.$eval('solution-editor', (editor) => editor.focus());
  await page.keyboard.type(text);
}

const ORDERS = {
  'maze first': tagsOf(BUNDLES) + EXERCISE,
  'editor first': tagsOf(BUNDLES.toReversed()) + EXERCISE,
  'editor first, after the markup': EXERCISE + tagsOf(BUNDLES.toReversed()),
};

for (const [order, markup] of Object.entries(ORDERS)) {
  test(`board, code, buttons and verdict fit 1366×650 from file://, ${order}`, async () => {
    const page = await openFromFile(markup, { width: 1366, height: 650 });
    await debug(page);
    for (const part of ['board', 'timeline', 'code', 'fault', 'state', 'verdict', 'hint']) {
      const { top, bottom, height } = await boxOf(
        page,
        `:is(maze-solver, solution-editor) >>> [part~=${part}]`,
      );
      assert.ok(top >= 0 && bottom <= 650 && height > 0, `${part} is at ${top} to ${bottom}`);
    }
  });
}

test('on a phone nothing runs off the side, and the code and variables have room', async () => {
  const viewport = { width: 360, height: 640, isMobile: true, hasTouch: true };
  const page = await openFromFile(ORDERS['maze first'], viewport);
  await page.$eval('solution-editor', (editor, source) => (editor.value = source), statementBfs);
  await debug(page);
  assert.equal(await page.$eval('html', ({ scrollWidth }) => scrollWidth), 360);
  for (const part of ['code', 'state']) {
    const { right, height } = await boxOf(page, `solution-editor >>> [part~=${part}]`);
    assert.ok(right <= 360 && height > 120, `${part} is ${height} high`);
  }
});

test('a second tab goes on from the first, and a reload keeps both', async () => {
  const first = await pages.open(ORDERS['maze first']);
  const second = await first.browserContext().newPage();
  await second.goto(first.url());
  await typeAtStart(first, '/*1*/');
  await second.bringToFront();
  await second.waitForFunction(() =>
    document.querySelector('solution-editor').value.includes('1*/'),
  );
  await typeAtStart(second, '/*2*/');
  await second.reload();
  assert.deepEqual((await codeIn(second)).match(/\d/g).sort(), ['1', '2']);
});

test('a paste over the code in a second tab leaves the first draft under Earlier', async () => {
  const first = await pages.open(ORDERS['maze first']);
  await typeAtStart(first, '/* mine */');
  const mine = await codeIn(first);
  await first.reload();
  const second = await first.browserContext().newPage();
  await second.goto(first.url());
  await second.$eval('solution-editor', (editor) => editor.focus());
  await second.keyboard.down('Control');
  await second.keyboard.press('a');
  await second.keyboard.up('Control');
  await second.keyboard.sendCharacter('// other');
  await second.close();
  await first.reload();
  assert.equal(await codeIn(first), '// other');
  const versions = await first.$$eval('solution-editor >>> option', (all) =>
    all.slice(1).map(({ value }) => value),
  );
  assert.equal(versions.length, 1);
  await first.select('solution-editor >>> select', versions[0]);
  assert.equal(await codeIn(first), mine);
});

for (const [where, names, markup] of [
  ['with their mazes', BUNDLES, '<div></div>'],
  ['from a maze that stays', BUNDLES, '<maze-solver time-limit="30000"></maze-solver>'],
  ['on a page with no maze', ['solution-editor.js'], '<div></div>'],
]) {
  test(`20 editors that are added, used and removed ${where} are all freed`, async () => {
    const page = await pages.open(tagsOf(names) + markup);
    await page.evaluate(async (source) => {
      const box = document.body.lastElementChild;
      const hasMazes = Boolean(customElements.get('maze-solver'));
      const tag = '<solution-editor slot="solution"></solution-editor>';
      const needsMaze = hasMazes && box.localName === 'div';
      window.references = [];
      for (let round = 0; round < 20; round++) {
        box.innerHTML = needsMaze ? `<maze-solver time-limit="30000">${tag}</maze-solver>` : tag;
        const editor = box.querySelector('solution-editor');
        window.references.push(new WeakRef(editor));
        editor.value = `${source}// ${round}`;
        await editor.updateComplete;
        if (hasMazes && round % 10 === 9) await editor.debug();
        await new Promise(requestAnimationFrame);
        box.replaceChildren();
      }
    }, statementBfs);
    const session = await page.createCDPSession();
    let alive;
    // The linter's last timer holds an editor for a moment.
    for (let tries = 20; tries && alive !== 0; tries--) {
      await sleep(250);
      await session.send('HeapProfiler.collectGarbage');
      alive = await page.evaluate(() => window.references.filter((each) => each.deref()).length);
    }
    assert.equal(alive, 0);
  });
}

test('Ctrl+S saves solution.js', async () => {
  const page = await pages.open(ORDERS['maze first']);
  const downloadPath = pages.folderOf();
  await page.browserContext().setDownloadBehavior({ policy: 'allow', downloadPath });
  await typeAtStart(page, '/* سلام */');
  await page.keyboard.down('Control');
  await page.keyboard.press('s');
  const saved = join(downloadPath, 'solution.js');
  for (let tries = 600; tries && !(existsSync(saved) && readFileSync(saved).length); tries--)
    await sleep(50);
  assert.equal(readFileSync(saved, 'utf8'), await codeIn(page));
});

test('no other bundle holds the editor or its parser', () => {
  for (const name of ['maze-solver.js', 'puzzle-elements.js', 'solution-editor.js']) {
    const { sources } = JSON.parse(readFileSync(`dist/${name}.map`, 'utf8'));
    const hasEditor = sources.some((path) => /solution-editor|codemirror|acorn/.test(path));
    assert.equal(hasEditor, name === 'solution-editor.js', name);
  }
});
