import { existsSync, readdirSync } from 'node:fs';
import { relative, sep } from 'node:path';

/** A test that needs no browser and no build. */
export const UNIT_TEST = /\.unit\.test\.(ts|mjs)$/;

/** Goes by the path inside the checkout, whatever the folders above that are called. */
export const isDependency = (path) => relative('.', path).split(sep).includes('node_modules');

/** The sorted paths under a folder that end in `suffix`, with forward slashes on every system. */
export function filesIn(folder, suffix) {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true })
    .map((path) => `${folder}/${path.replaceAll('\\', '/')}`)
    .filter((path) => path.endsWith(suffix))
    .sort();
}
