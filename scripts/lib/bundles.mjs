import { inlinePlugin } from './inline-plugin.mjs';
import { templatesPlugin } from './templates-plugin.mjs';

export const TAGS = ['treasure-square', 'maze-solver', 'brick-ball'];

export const browserOptions = {
  bundle: true,
  minify: true,
  target: 'es2022',
  plugins: [inlinePlugin, templatesPlugin],
  logLevel: 'warning',
};

/** The self-contained classic scripts. */
export const scriptOptions = {
  ...browserOptions,
  entryPoints: [
    { in: 'components/index.ts', out: 'puzzle-elements' },
    ...TAGS.map((tag) => ({ in: `components/${tag}/index.ts`, out: tag })),
  ],
  format: 'iife',
  outdir: 'dist',
  sourcemap: true,
};
