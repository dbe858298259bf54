import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';

const BROWSERS = new URL('../../scripts/lib/browsers.mjs', import.meta.url);

/** Runs `findChromium` in a process of its own, since it exits when it finds nothing. */
function findWith(variables) {
  const source = `import { findChromium } from '${BROWSERS}'; console.log(findChromium());`;
  const hidden = { CHROME_PATH: '', PATH: '' };
  const env = { ...process.env, ...hidden, ...variables };
  const args = ['--input-type=module', '--eval', source];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { env, encoding: 'utf8' });
  return { status, path: stdout.trim(), message: stderr };
}

describe('finding a browser', () => {
  const folder = mkdtempSync(join(tmpdir(), 'puzzle-browsers-'));
  const [chosen, onPath] = ['my-browser', 'google-chrome'].map((name) => join(folder, name));
  for (const path of [chosen, onPath]) writeFileSync(path, '');
  after(() => rmSync(folder, { recursive: true }));

  it('prefers CHROME_PATH', () => {
    assert.equal(findWith({ CHROME_PATH: chosen, PATH: folder }).path, chosen);
  });

  it('refuses a CHROME_PATH that names no file', () => {
    const { status, message } = findWith({ CHROME_PATH: `${chosen}-gone`, PATH: folder });
    assert.equal(status, 1);
    assert.match(message, /CHROME_PATH names no file: .*my-browser-gone/);
  });

  it('looks on PATH', () => {
    assert.equal(findWith({ PATH: folder }).path, onPath);
  });

  const skip = process.platform !== 'linux' && 'a browser in the usual places cannot be hidden';
  it('prints the command to run when there is none', { skip }, () => {
    const { status, message } = findWith({ PATH: join(folder, 'empty') });
    assert.equal(status, 1);
    assert.match(message, /No browser was found[^]*apt-get install -y chromium/);
  });
});
