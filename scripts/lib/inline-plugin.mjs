import { build } from 'esbuild';
import { resolve } from 'node:path';
import { minify } from 'terser';

export const INLINE_SUFFIX = '.js?inline';

/** The text of a module whose default export is the entry, bundled into one classic script. */
export async function inlineModule(entry) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    metafile: true,
    write: false,
  });
  const { code } = await minify(outputFiles[0].text, { ecma: 2022, compress: { passes: 2 } });
  return {
    contents: `export default ${JSON.stringify(code)};`,
    watchFiles: Object.keys(metafile.inputs).map((path) => resolve(path)),
  };
}

/** Lets `import text from './worker.js?inline'` carry a worker's script inside a bundle. */
export const inlinePlugin = {
  name: 'inline',
  setup(bundler) {
    bundler.onResolve({ filter: /\?inline$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace(INLINE_SUFFIX, '.ts')),
      suffix: '?inline',
    }));
    bundler.onLoad({ filter: /\.ts$/ }, ({ path, suffix }) =>
      suffix === '?inline' ? inlineModule(path) : undefined,
    );
  },
};
