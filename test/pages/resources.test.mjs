import assert from 'node:assert/strict';
import { test } from 'node:test';
import { countWork, workIn } from '../support/count-work.mjs';
import { ALL_THREE, frames, SCRIPT, usePages } from '../support/pages.mjs';

const pages = usePages();

test('an element works only while it plays, on screen and in the page', async () => {
  const page = await pages.open(
    `${SCRIPT}<div style="display:flex">${ALL_THREE}</div><p style="height:5000px">`,
    {
      prepare: countWork,
    },
  );
  assert.equal(await workIn(page), 0);
  await page.evaluate(async () => {
    const [, maze, brick] = document.querySelector('div').children;
    maze.loop = brick.loop = true;
    await maze.solve();
    brick.play();
  });
  assert.ok((await workIn(page)) > 0);
  await page.evaluate(() => scrollTo(0, 3000));
  assert.equal(await workIn(page), 0);
  await page.evaluate(() => (scrollTo(0, 0), document.querySelector('div').remove()));
  assert.equal(await workIn(page), 0);
});

test('after 100 rounds of adding, playing and removing, no element is alive', async () => {
  const page = await pages.open(`${SCRIPT}<div style="display:flex"></div>`, {
    files: { 'levels.json': '[[9,9]]' },
  });
  await page.evaluate(async (markup) => {
    const box = document.querySelector('div');
    window.references = [];
    for (let round = 0; round < 100; round++) {
      box.innerHTML = markup;
      const [treasure, maze, brick] = box.children;
      window.references.push(...[treasure, maze, brick].map((element) => new WeakRef(element)));
      treasure.src = 'levels.json';
      treasure.dispatchEvent(new MouseEvent('mousemove', { clientX: 50, clientY: 90 }));
      brick.play();
      await maze.solve();
      if (round % 10 === 0) maze.run('for (;;);').catch(() => {});
      await new Promise(requestAnimationFrame);
      box.replaceChildren();
    }
  }, ALL_THREE);
  await frames(page);
  const session = await page.createCDPSession();
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
  const alive = await page.evaluate(() =>
    window.references.flatMap((each) => each.deref()?.localName ?? []),
  );
  assert.deepEqual([alive, page.frames().length], [[], 1]);
});

test('the largest maze is made, solved and scrubbed in slices', async () => {
  const page = await pages.open(
    `${SCRIPT}<maze-solver seed="1" cols="4096" rows="4096"></maze-solver>`,
  );
  const { verdict, slices, nodes, pixels } = await page.$eval('maze-solver', async (maze) => {
    // On this clock every slice is over at its first pause, however fast the machine is.
    let time = 0;
    performance.now = () => (time += 1000);
    const shares = new Set();
    const note = () => shares.add(maze.shadowRoot.querySelector('progress')?.value);
    new MutationObserver(note).observe(maze.shadowRoot, { attributes: true, subtree: true });
    const { verdict } = await maze.solve();
    maze.seek(maze.duration - 1);
    await maze.updateComplete;
    const { width, height } = maze.shadowRoot.querySelector('canvas');
    return {
      verdict,
      slices: shares.size,
      nodes: maze.shadowRoot.querySelectorAll('*').length,
      pixels: width * height,
    };
  });
  assert.equal(verdict, 'valid');
  assert.ok(
    slices > 3 && nodes < 200 && pixels < 800 * 600,
    JSON.stringify({ slices, nodes, pixels }),
  );
});
