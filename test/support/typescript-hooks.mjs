import { transform } from 'esbuild';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { inlineModule } from '../../scripts/lib/inline-plugin.mjs';

const tsconfigRaw = await readFile(new URL('../../tsconfig.json', import.meta.url), 'utf8');

export function resolve(specifier, context, next) {
  if (!specifier.startsWith('.')) return next(specifier, context);
  const source = new URL(specifier.replace(/\.js(?=$|\?)/, '.ts'), context.parentURL);
  return next(source.pathname.endsWith('.ts') && existsSync(source) ? source.href : specifier);
}

export async function load(url, context, next) {
  if (!/\.ts(\?inline)?$/.test(url)) return next(url, context);
  const path = fileURLToPath(url);
  const source = url.endsWith('?inline')
    ? (await inlineModule(path)).contents
    : (await transform(await readFile(path), { loader: 'ts', target: 'node20', tsconfigRaw })).code;
  return { format: 'module', source, shortCircuit: true };
}
