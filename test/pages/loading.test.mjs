import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ALL_THREE, frames, SCRIPT, textOf, usePages } from '../support/pages.mjs';

const pages = usePages();

const recordEvents = () => {
  window.events = [];
  for (const type of [
    'treasure-load',
    'maze-load',
    'treasure-error',
    'maze-error',
    'brick-error',
  ]) {
    document.addEventListener(type, ({ detail }) => window.events.push([type, detail]));
  }
};

test('a blocking script in the head loses and doubles nothing', async () => {
  // Each inner script makes the parser stop while an element's children are still to come.
  const page = await pages.open(
    `${SCRIPT}<body>
    <treasure-square><script src="pause.js"></script>
      <script type="application/json">[[1,1],[2,2]]</script>
      <div id="level" slot="level">Loading</div><div id="square" slot="square"></div>
    </treasure-square>
    <maze-solver><script src="pause.js"></script><pre>S..E</pre></maze-solver>`,
    { files: { 'pause.js': '' }, prepare: recordEvents },
  );
  assert.deepEqual(await page.evaluate(() => window.events), [
    ['treasure-load', { levelCount: 2 }],
    ['maze-load', { width: 4, height: 1 }],
  ]);
  assert.equal(await textOf(page, '#level'), 'Level 0');
});

test('properties that are set before the script loads are kept', async () => {
  const page = await pages.open(`${ALL_THREE}<script>
    const [treasure, maze, brick] = document.body.children;
    treasure.levels = [[1, 1]]; maze.maze = 'S.E'; brick.length = 4;
  </script>${SCRIPT}<script>window.seen = [treasure.levelCount, maze.current.width, brick.length]</script>`);
  assert.deepEqual(await page.evaluate(() => window.seen), [1, 3, 4]);
});

for (const tag of ['treasure-square', 'maze-solver', 'brick-ball']) {
  test(`${tag}.js is ASCII, defines that tag alone, and gets on with the full bundle`, async () => {
    assert.ok(readFileSync(`dist/${tag}.js`).every((byte) => byte < 128));
    const page = await pages.open(`<script src="${tag}.js"></script>${ALL_THREE}`);
    const drawn = () =>
      page.$$eval('body > *', (all) =>
        all.filter((each) => each.offsetHeight > 200).map((each) => each.localName),
      );
    assert.deepEqual(await drawn(), [tag]);
    await page.addScriptTag({ url: 'puzzle-elements.js' });
    await frames(page);
    assert.equal((await drawn()).length, 3);
  });
}

test('a Maze from another copy of the code is taken', async () => {
  const page = await pages.open(`${SCRIPT}<maze-solver></maze-solver>`);
  const key = await page.$eval('maze-solver', async (element) => {
    const { parseMaze } = await import(new URL('lib/maze-solver/engine/index.js', location));
    element.maze = parseMaze('E.S');
    return (await element.solve()).key;
  });
  assert.equal(key, '←←');
});

test('from file:// all works but src, which names the inline form', async () => {
  const page = await pages.openFile(
    `${SCRIPT}<treasure-square src="levels.json"></treasure-square><maze-solver maze="SE"></maze-solver>`,
    { prepare: recordEvents, expectedError: /levels\.json|ERR_FAILED/ },
  );
  const outcome = await page.$eval('maze-solver', (maze) =>
    maze.run('const solveMaze = () => [Direction.RIGHT]'),
  );
  assert.equal(outcome.verdict, 'valid');
  assert.match(
    await textOf(page, 'treasure-square >>> [part=error]'),
    /file:\/\/.*<script type="application\/json">/,
  );
});
