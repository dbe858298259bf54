import { writeFile } from 'node:fs/promises';
import { inlineScript } from './inline-plugin.mjs';

/** The hash of the one inline script that a page's Content Security Policy has to allow. */
export async function sandboxHash() {
  return (await inlineScript('components/common/sandbox/relay.ts')).hash;
}

export async function writeSandboxHash() {
  const published = { sandboxScriptHash: await sandboxHash() };
  await writeFile('dist/csp.json', `${JSON.stringify(published, null, 2)}\n`);
}
