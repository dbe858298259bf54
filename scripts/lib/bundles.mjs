import { build } from 'esbuild';
import { mkdir, writeFile } from 'node:fs/promises';
import { minify } from 'terser';
import { inlinePlugin } from './inline-plugin.mjs';
import { templatesPlugin } from './templates-plugin.mjs';

export const browserOptions = {
  bundle: true,
  minify: true,
  target: 'es2022',
  plugins: [inlinePlugin, templatesPlugin],
  logLevel: 'warning',
};

const BANNER = '/*! puzzle-elements, MIT. Includes Lit, (c) Google LLC, BSD-3-Clause. */';

const BUNDLES = {
  'treasure-square.js': {
    entryPoints: ['components/treasure-square/index.ts'],
    alias: { lit: './scripts/lib/lit-without-templates.mjs' },
  },
  'brick-ball.js': { entryPoints: ['components/brick-ball/index.ts'] },
  'maze-solver.js': { entryPoints: ['components/maze-solver/index.ts'] },
  'puzzle-elements.js': { entryPoints: ['components/index.ts'] },
};

export const BUNDLE_NAMES = Object.keys(BUNDLES);

/** Writes one self-contained classic script, and its source map, into dist/. */
export async function buildBundle(name) {
  const outfile = `dist/${name}`;
  const { outputFiles } = await build({
    ...browserOptions,
    ...BUNDLES[name],
    outfile,
    format: 'iife',
    sourcemap: 'external',
    legalComments: 'none',
    write: false,
  });
  const [map, script] = outputFiles.map(({ text }) => text);
  // Terser's choice of names compresses about 4% better than esbuild's.
  const packed = await minify(script, {
    ecma: 2022,
    compress: { passes: 2 },
    // In pure ASCII, it reads the same on a page of any encoding.
    format: { preamble: BANNER, ascii_only: true },
    sourceMap: { content: map, includeSources: true, url: `${name}.map` },
  });
  await mkdir('dist', { recursive: true });
  await writeFile(outfile, packed.code);
  await writeFile(`${outfile}.map`, packed.map);
}
