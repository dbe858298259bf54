import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/**
 * In kB, min+gzip. A bundle that has not reached its `target` has a `ceiling` just above its
 * present size, so that it cannot grow unnoticed.
 */
const BUDGETS = {
  'treasure-square.js': { target: 12 },
  'brick-ball.js': { target: 18 },
  'maze-solver.js': { target: 40, ceiling: 47.5 },
  'puzzle-elements.js': { target: 52, ceiling: 57.5 },
};

/** Prints the size of each bundle, and returns whether all are within their limits. */
export function reportSizes() {
  const fits = Object.entries(BUDGETS).map(([name, { target, ceiling = target }]) => {
    const size = gzipSync(readFileSync(`dist/${name}`)).length / 1000;
    const note =
      size > ceiling ? 'TOO LARGE' : size > target ? `missed; ceiling ${ceiling}` : 'met';
    console.log(
      `dist/${name.padEnd(20)}${size.toFixed(1)} kB min+gzip (target ${target}: ${note})`,
    );
    return size <= ceiling;
  });
  return fits.every(Boolean);
}
