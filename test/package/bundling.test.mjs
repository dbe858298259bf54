import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { useBrowser } from './browser.mjs';
import { bundle, CONSUMER, TAGS } from './consumer.mjs';
import { readJson } from './project.mjs';

const { resolve } = createRequire(join(CONSUMER, 'package.json'));
const gamesIn = (files) => TAGS.filter((tag) => files.some((path) => path.includes(`/${tag}/`)));

describe('in a page', () => {
  const open = useBrowser();

  async function assertDefines(script, tags) {
    const { page, errors } = await open(script);
    const defined = await page.evaluate(
      (all) => all.filter((tag) => customElements.get(tag)),
      TAGS,
    );
    assert.deepEqual({ defined, errors }, { defined: tags, errors: [] });
  }

  it('a bare import of the package survives tree shaking', async () => {
    await assertDefines((await bundle(`import 'puzzle-elements';`)).script, TAGS);
  });

  for (const tag of TAGS) {
    it(`a bare import of ${tag} survives tree shaking, and reads no other game`, async () => {
      const { script, files } = await bundle(`import 'puzzle-elements/${tag}';`);
      assert.deepEqual(gamesIn(files), [tag]);
      await assertDefines(script, [tag]);
    });

    it(`${tag}/engine needs no Lit`, async () => {
      const { files } = await bundle(`export * from 'puzzle-elements/${tag}/engine';`);
      const foreign = files.filter((path) => !/\/(engine|formats)\//.test(path));
      assert.deepEqual(foreign, ['<stdin>']);
    });
  }

  it('the judge needs no Lit, and nothing that is not in the package', async () => {
    const { files } = await bundle(`export * from 'puzzle-elements/maze-solver/judge';`);
    assert.deepEqual(
      files.filter((path) => !/puzzle-elements\/.*\/(engine|formats|judge)\//.test(path)),
      ['<stdin>'],
    );
  });

  for (const name of ['puzzle-elements', ...TAGS]) {
    it(`dist/${name}.js runs as a classic script`, async () => {
      const script = readFileSync(resolve(`puzzle-elements/dist/${name}.js`), 'utf8');
      await assertDefines(script, TAGS.includes(name) ? [name] : TAGS);
    });
  }

  for (const entry of ['maze-solver', 'maze-solver/lazy'])
    it(`a bundled ${entry} brings its sandbox along`, async () => {
      const { page } = await open((await bundle(`import 'puzzle-elements/${entry}';`)).script);
      const solution = readFileSync(resolve('puzzle-elements/dist/hand-in/solution.js'), 'utf8');
      const outcome = await page.evaluate((source) => {
        const element = document.body.appendChild(document.createElement('maze-solver'));
        return element.run(source);
      }, solution);
      assert.equal(outcome.passed, true);
      assert.equal(outcome.route.length, outcome.shortest);
    });

  it('csp.json has the hash that lets the sandbox start with no unsafe-inline', async () => {
    const { sandboxScriptHash } = readJson(resolve('puzzle-elements/csp.json'));
    const { page, errors } = await open((await bundle(`import 'puzzle-elements';`)).script);
    const verdict = await page.evaluate(async (content) => {
      const httpEquiv = 'Content-Security-Policy';
      document.head.append(Object.assign(document.createElement('meta'), { httpEquiv, content }));
      const element = Object.assign(document.createElement('maze-solver'), { maze: 'SE' });
      document.body.append(element);
      return (await element.run('const solveMaze = () => [Direction.RIGHT]')).verdict;
    }, `script-src '${sandboxScriptHash}' blob:`);
    assert.deepEqual({ verdict, errors }, { verdict: 'valid', errors: [] });
  });
});
