import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { gzipSync } from 'node:zlib';

/** The most that a page downloads before it uses a feature, in kB, min+gzip. */
const CEILINGS = {
  'dist/treasure-square.js': 15,
  'dist/brick-ball.js': 22,
  'dist/maze-solver.js': 85,
  'dist/puzzle-elements.js': 85,
  'dist/esm/maze-solver.js': 36,
};

const STATIC_IMPORT = /(?:from|import)"(\.[^"]+)"/g;

/** A script, and all that it imports before it runs. */
export function filesNeededBy(path, found = new Set()) {
  found.add(path);
  for (const [, name] of readFileSync(path, 'utf8').matchAll(STATIC_IMPORT)) {
    filesNeededBy(posix.join(path, '..', name), found);
  }
  return found;
}

/** Prints the size of each script, and returns whether all are under their ceilings. */
export function printSizes() {
  const fits = Object.entries(CEILINGS).map(([path, ceiling]) => {
    const sizes = Array.from(filesNeededBy(path), (file) => gzipSync(readFileSync(file)).length);
    const size = sizes.reduce((sum, each) => sum + each) / 1000;
    const note = size > ceiling ? `, over its ceiling of ${ceiling}` : '';
    console.log(`${path.padEnd(26)}${size.toFixed(1)} kB min+gzip${note}`);
    return size <= ceiling;
  });
  return fits.every(Boolean);
}
