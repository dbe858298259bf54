import { nodeResolve } from '@rollup/plugin-node-resolve';
import { transform } from 'esbuild';
import { readFile } from 'node:fs/promises';
import { rollup } from 'rollup';
import { LICENCE_BANNER } from './bundles.mjs';
import { isDependency } from './files.mjs';

const ENTRIES = {
  'treasure-square': 'dist/lib/treasure-square/index.js',
  'brick-ball': 'dist/lib/brick-ball/index.js',
  'maze-solver': 'dist/lib/maze-solver/lazy.js',
  'puzzle-elements': 'dist/lib/lazy.js',
};

const withSourceMaps = {
  name: 'with-source-maps',
  async load(path) {
    if (isDependency(path)) return null;
    const [code, map] = await Promise.all(
      [path, `${path}.map`].map((each) => readFile(each, 'utf8')),
    );
    return { code, map };
  },
};

const minified = {
  name: 'minified',
  renderChunk: (code) =>
    transform(code, {
      minify: true,
      format: 'esm',
      target: 'es2022',
      sourcemap: true,
      legalComments: 'none',
      banner: LICENCE_BANNER,
    }),
};

/** Each entry is built apart, since what two of them shared would be cut into many small files. */
async function buildModule([name, path]) {
  const bundle = await rollup({
    input: { [name]: path },
    plugins: [withSourceMaps, nodeResolve({ browser: true }), minified],
  });
  await bundle.write({
    dir: 'dist/esm',
    chunkFileNames: `${name}/[name]-[hash].js`,
    sourcemap: true,
  });
  await bundle.close();
}

/**
 * Writes dist/esm/ from the library, as an embedder's bundler would. Rollup, unlike esbuild, leaves
 * in the first download what a later chunk shares with it.
 */
export function buildModules() {
  return Promise.all(Object.entries(ENTRIES).map(buildModule));
}
