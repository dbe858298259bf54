import { build } from 'esbuild';
import { mkdir, writeFile } from 'node:fs/promises';
import { minify } from 'terser';
import { inlinePlugin } from './inline-plugin.mjs';
import { stylesPlugin } from './styles-plugin.mjs';

export const browserOptions = {
  bundle: true,
  minify: true,
  target: 'es2022',
  plugins: [inlinePlugin, stylesPlugin],
  logLevel: 'warning',
};

export const TERSER_OPTIONS = {
  ecma: 2022,
  compress: { passes: 3, keep_fargs: false },
  format: {
    preamble:
      '/*! puzzle-elements, MIT. Includes Lit, (c) Google LLC, BSD-3-Clause, and others: see NOTICES.txt. */',
    comments: false,
    // In pure ASCII, it reads the same on a page of any encoding.
    ascii_only: true,
  },
};

const BUNDLES = {
  'treasure-square.js': 'components/treasure-square/index.ts',
  'brick-ball.js': 'components/brick-ball/index.ts',
  'maze-solver.js': 'components/maze-solver/index.ts',
  'solution-editor.js': 'components/solution-editor/index.ts',
  'puzzle-elements.js': 'components/index.ts',
};

export const BUNDLE_NAMES = Object.keys(BUNDLES);

/** Writes one self-contained classic script, and its source map, into dist/. */
export async function buildBundle(name) {
  const outfile = `dist/${name}`;
  const { outputFiles } = await build({
    ...browserOptions,
    entryPoints: [BUNDLES[name]],
    outfile,
    format: 'iife',
    sourcemap: 'external',
    legalComments: 'none',
    write: false,
  });
  const [map, script] = outputFiles.map(({ text }) => text);
  // Terser's choice of names compresses about 4% better than esbuild's.
  const packed = await minify(script, {
    ...TERSER_OPTIONS,
    sourceMap: { content: map, includeSources: true, url: `${name}.map` },
  });
  await mkdir('dist', { recursive: true });
  await writeFile(outfile, packed.code);
  await writeFile(`${outfile}.map`, packed.map);
}
