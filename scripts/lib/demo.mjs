import { copyFile, mkdir } from 'node:fs/promises';
import { browserOptions, BUNDLE_NAMES } from './bundles.mjs';

export const DEMO_FOLDER = 'dist/demo';

export const demoOptions = {
  ...browserOptions,
  entryPoints: [
    'demo/main.ts',
    'demo/style.css',
    'demo/index.html',
    'demo/class.html',
    'demo/lab/class-grader.ts',
    'demo/worksheets.html',
    'demo/worksheets/main.ts',
    'demo/worksheets/style.css',
    'demo/levels.json',
    'demo/icon.svg',
  ],
  loader: { '.html': 'copy', '.json': 'copy', '.svg': 'copy' },
  format: 'esm',
  splitting: true,
  chunkNames: 'chunks/[name]-[hash]',
  sourcemap: true,
  outdir: DEMO_FOLDER,
};

/** Puts the built bundles beside the demo, which offers them for download. */
export async function copyDownloads() {
  await mkdir(DEMO_FOLDER, { recursive: true });
  await Promise.all(BUNDLE_NAMES.map((name) => copyFile(`dist/${name}`, `${DEMO_FOLDER}/${name}`)));
}
