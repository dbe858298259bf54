import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';

const urlOf = (name) => new URL(`../../scripts/lib/${name}.mjs`, import.meta.url);

describe('a checkout under folders called web-components and node_modules', () => {
  const top = realpathSync(mkdtempSync(join(tmpdir(), 'puzzle-checkout-')));
  const checkout = join(top, 'node_modules/web-components/components/clone');
  for (const folder of ['components', 'demo']) {
    mkdirSync(join(checkout, folder), { recursive: true });
    writeFileSync(join(checkout, folder, 'styles.ts'), 'css`a { top: 0px }`;');
  }
  after(() => rmSync(top, { recursive: true }));

  const printedBy = (input) =>
    String(execFileSync(process.execPath, ['--input-type=module'], { input, cwd: checkout }));

  it('has the styles of its components minified, and not the demo’s', () => {
    const printed = printedBy(`
      import { build } from '${import.meta.resolve('esbuild')}';
      import { stylesPlugin } from '${urlOf('styles-plugin')}';
      for (const folder of ['components', 'demo']) {
        const options = { entryPoints: [folder + '/styles.ts'], plugins: [stylesPlugin], write: false };
        console.log((await build(options)).outputFiles[0].text);
      }`);
    assert.deepEqual(printed.match(/`.*`/g), ['`a{top:0}`', '`a { top: 0px }`']);
  });

  it('is not taken for a dependency', () => {
    const printed = printedBy(`
      import { resolve } from 'node:path';
      import { isDependency } from '${urlOf('files')}';
      const paths = ['components/styles.ts', 'node_modules/lit/index.js'];
      console.log(JSON.stringify(paths.map((path) => isDependency(resolve(path)))));`);
    assert.deepEqual(JSON.parse(printed), [false, true]);
  });
});
