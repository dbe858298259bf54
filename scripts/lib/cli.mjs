import { build } from 'esbuild';
import { inlinePlugin } from './inline-plugin.mjs';

const FOLDER = 'dist/cli';

/** Libraries written as CommonJS ask for Node's modules through `require`. */
const REQUIRE = `import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);`;

/** Writes the command with its libraries built in, so that the package depends on none of them. */
export async function buildCli() {
  await build({
    entryPoints: { main: 'cli/main.ts' },
    outdir: FOLDER,
    bundle: true,
    // A judge's libraries are loaded only when that judge is used.
    splitting: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    banner: { js: REQUIRE },
    plugins: [inlinePlugin],
    // NOTICES.txt is made from the maps. They are not published.
    sourcemap: 'external',
    sourcesContent: false,
    logLevel: 'warning',
  });
}
