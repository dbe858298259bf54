import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { downloaded, frames, inChosenBrowsers, SCRIPT } from '../../support/pages.mjs';

const SCRIPTS = `${SCRIPT}<script src="solution-editor.js"></script>`;
const EXERCISE = `<maze-solver maze="S./#E" time-limit="30000" controls="export run">
  <solution-editor slot="solution">const solveMaze = () => ['→', '↓']; // سلام</solution-editor>
</maze-solver>`;
const SOLVED = '<maze-solver maze="S./#E" at="end" autoplay style="width:320px"></maze-solver>';

async function press(page, key) {
  const modifier = process.platform === 'darwin' ? 'Meta' : 'Control';
  await page.keyboard.down(modifier);
  await page.keyboard.press(key, { commands: { c: ['copy'], v: ['paste'] }[key] });
  await page.keyboard.up(modifier);
}

/** What is on the clipboard, as a person would find out: by pasting it. */
async function pasted(page) {
  const box = await page.evaluateHandle(() =>
    document.body.appendChild(document.createElement('textarea')),
  );
  await box.click();
  await press(page, 'v');
  await page.waitForFunction(({ value }) => value, {}, box);
  return box.evaluate(({ value }) => value);
}

async function clickButton(frame, tag, label) {
  const button = await frame.waitForFunction(
    (host, text) =>
      [...document.querySelector(host).shadowRoot.querySelectorAll('button')].find(
        ({ textContent }) => textContent.trim() === text,
      ),
    {},
    tag,
    label,
  );
  await button.click();
}

inChosenBrowsers((pages, browserName) => {
  test('Copy puts the arrows on the clipboard', async () => {
    const page = await pages.open(SCRIPT + SOLVED);
    await clickButton(page, 'maze-solver', 'Copy');
    await page.waitForSelector('>>> [data-done]', { visible: true });
    assert.equal(await pasted(page), '→↓');
  });

  test('a maze that is pasted on the board opens', async () => {
    const page = await pages.open(
      `${SCRIPT}<textarea>E#\n.S</textarea><maze-solver maze="SE" mode="edit"></maze-solver>`,
    );
    await page.$eval('textarea', (box) => (box.focus(), box.select()));
    await press(page, 'c');
    await page.focus('>>> [part=board]');
    await press(page, 'v');
    await page.waitForFunction(() => document.querySelector('maze-solver').current.height === 2);
    assert.equal(await page.$eval('maze-solver', (maze) => maze.toText()), 'E#\n.S\n');
  });

  test('Save gives the maze as text and as SVG, and the solution', async () => {
    const downloads = pages.folderOf();
    const page = await pages.open(SCRIPTS + EXERCISE, { downloads });
    await clickButton(page, 'maze-solver', 'Save text');
    assert.equal(await downloaded(downloads, 'maze.txt'), 'S.\n#E\n');
    await clickButton(page, 'maze-solver', 'Save SVG');
    assert.equal(
      await downloaded(downloads, 'maze.svg'),
      await page.$eval('maze-solver', (maze) => maze.toSVG()),
    );
    await clickButton(page, 'solution-editor', 'Save');
    assert.match(await downloaded(downloads, 'solution.js'), /^const solveMaze.*سلام\s*$/);
  });

  test('the demo copies the HTML that it shows', async () => {
    const page = await pages.visit(`${(await pages.startServer()).url}demo/`);
    await page.waitForSelector('#mazePanel details');
    await page.$eval('#mazePanel details', (panel) => (panel.open = true));
    await page.locator('#mazePanel details button.primary').click();
    const shown = await page.$eval('#mazePanel pre code', ({ textContent }) => textContent);
    assert.match(shown, /<maze-solver/);
    assert.equal(await pasted(page), shown);
  });

  async function openFramed(attributes, markup, { files, ...options } = {}) {
    const page = await pages.open(
      `<iframe ${attributes} src="inner.html" width="760" height="560"></iframe>`,
      {
        files: { 'inner.html': `<!doctype html>${markup}`, ...files },
        ...options,
      },
    );
    const frame = await (await page.$('iframe')).contentFrame();
    await frame.waitForFunction(() => document.querySelector('maze-solver')?.shadowRoot);
    await frames(frame);
    return { page, frame };
  }

  test('in a sandboxed frame a solution runs, and Save needs allow-downloads', async () => {
    const downloads = pages.folderOf();
    const { frame: strict } = await openFramed('sandbox="allow-scripts"', SCRIPTS + EXERCISE, {
      downloads,
      expectedError: /download/i,
    });
    await clickButton(strict, 'maze-solver', 'Save SVG');
    await clickButton(strict, 'maze-solver', 'Run');
    await strict.waitForSelector('>>> [part=verdict] .passed', { visible: true });
    const passed = await strict.$eval('maze-solver', async (maze) => {
      const { cases } = await maze.grade(`const solveMaze = () => ['→']`, { mazes: ['SE', 'ES'] });
      return cases.map((each) => each.passed);
    });
    assert.deepEqual(passed, [true, false]);

    const { frame } = await openFramed(
      'sandbox="allow-scripts allow-downloads"',
      SCRIPTS + EXERCISE,
      { downloads },
    );
    await clickButton(frame, 'maze-solver', 'Save text');
    assert.equal(await downloaded(downloads, 'maze.txt'), 'S.\n#E\n');
    assert.ok(!readdirSync(downloads).includes('maze.svg'));
  });

  test('in a sandboxed frame the draft and src need allow-same-origin, or src needs CORS', async () => {
    const markup = SCRIPTS + EXERCISE.replace('maze="S./#E"', 'src="maze.txt"');
    async function tryWith(sandbox, headers) {
      const { page, frame } = await openFramed(`sandbox="${sandbox}"`, markup, {
        files: { 'maze.txt': 'SE' },
        headers,
        expectedError: /CORS|ERR_FAILED/,
      });
      const loaded = await frame.$eval('maze-solver', (maze) =>
        maze.solve().then(
          ({ key }) => key,
          ({ code }) => code,
        ),
      );
      await frame.click('solution-editor >>> .cm-content');
      await page.keyboard.type(' ');
      await frames(frame);
      const said = await frame.$eval('solution-editor', ({ shadowRoot }) => shadowRoot.textContent);
      return { loaded, warns: /would not store the draft/.test(said) };
    }
    assert.deepEqual(await tryWith('allow-scripts'), { loaded: 'load-failed', warns: true });
    assert.deepEqual(await tryWith('allow-scripts', { 'access-control-allow-origin': '*' }), {
      loaded: '→',
      warns: true,
    });
    assert.deepEqual(await tryWith('allow-scripts allow-same-origin'), {
      loaded: '→',
      warns: false,
    });
  });

  test('in a sandboxed frame a module script needs CORS', async () => {
    const markup = `<script type="module" src="esm/maze-solver.js"></script>`;
    async function isDefinedWith(headers) {
      const page = await pages.open('<iframe sandbox="allow-scripts" src="inner.html"></iframe>', {
        files: { 'inner.html': markup },
        headers,
        expectedError: /CORS|ERR_FAILED|module/i,
      });
      const frame = await (await page.$('iframe')).contentFrame();
      return frame.evaluate(() => Boolean(customElements.get('maze-solver')));
    }
    assert.deepEqual(
      [await isDefinedWith({}), await isDefinedWith({ 'access-control-allow-origin': '*' })],
      [false, true],
    );
  });

  test('in a sandboxed frame Copy works when it is allowed, and otherwise selects the arrows', async () => {
    const allowed = await openFramed(
      'sandbox="allow-scripts" allow="clipboard-write *"',
      SCRIPT + SOLVED.replace('S./#E', 'E./#S'),
    );
    await clickButton(allowed.frame, 'maze-solver', 'Copy');
    await allowed.frame.waitForSelector('>>> [data-done]', { visible: true });
    assert.equal(await pasted(allowed.page), '↑←');

    const { page, frame } = await openFramed('sandbox="allow-scripts"', SCRIPT + SOLVED, {
      expectedError: /clipboard/i,
    });
    await clickButton(frame, 'maze-solver', 'Copy');
    // Firefox has no such permission.
    if (browserName === 'chromium') {
      await frame.waitForFunction(() => String(getSelection()));
      await press(page, 'c');
    }
    assert.equal((await pasted(page)).trim(), '→↓');
  });
});
