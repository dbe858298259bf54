import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { useBrowser } from './browser.mjs';
import { bundle } from './consumer.mjs';

// Both apps show the same three tags, and write what they hear into <output>s.
const APPS = { 'React 19': './react/main.tsx', 'Vue 3': './vue/main.ts' };

for (const [framework, entry] of Object.entries(APPS)) {
  describe(`in a ${framework} app`, () => {
    const open = useBrowser();
    let page, errors;

    before(async () => {
      ({ page, errors } = await open((await bundle(`import '${entry}';`)).script));
    });

    /** The text of an output, once it is other than `old`. */
    async function output(id, old = '') {
      const changed = (id, old) => {
        const text = document.getElementById(id)?.textContent;
        return text !== old && text;
      };
      return (await page.waitForFunction(changed, {}, id, old)).jsonValue();
    }

    async function pointAt(x, y) {
      const square = await page.waitForSelector('treasure-square >>> [part~=square]');
      const box = await square.boundingBox();
      await page.mouse.move(box.x + x, box.y + y);
    }

    it('inline levels keep their game when an event renders the app again', async () => {
      await pointAt(40, 40);
      assert.equal(await output('level'), '1');
      assert.equal(await page.$eval('treasure-square', ({ level }) => level), 1);
      await pointAt(200, 200);
      assert.equal(await output('won'), '2');
      assert.equal(await output('loads'), '1');
    });

    it('a Maze held in state is solved, and can be replaced', async () => {
      await page.click('#solve');
      assert.equal(await output('moves'), '2');
      await page.click('#lengthen');
      await page.click('#solve');
      assert.equal(await output('moves', '2'), '4');
    });

    it('numbers and flags set up a game, whose end is heard', async () => {
      const heard = await output('score');
      const { score, ...settings } = await page.$eval(
        'brick-ball',
        ({ length, rounds, result }) => ({ length, rounds, score: result.score }),
      );
      assert.deepEqual(settings, { length: 6, rounds: 2 });
      assert.equal(heard, String(score));
    });

    it('nothing throws or logs an error', () => {
      assert.deepEqual(errors, []);
    });
  });
}
