import { build } from 'esbuild';
import { resolve } from 'node:path';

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
  return {
    contents: `export default ${JSON.stringify(outputFiles[0].text.trim())};`,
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
