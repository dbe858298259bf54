import { zipSync } from 'fflate';
import { copyFile, mkdir, readFile, writeFile } from 'node:fs/promises';

/** Writes the two exercises' hand-ins. The treasure's bundle must have been built. */
export async function buildHandIns() {
  const script = await readFile('dist/treasure-square.js', 'utf8');
  const files = {
    'index.html': await readFile('components/treasure-square/hand-in/index.html'),
    // The zip may hold no source map.
    'treasure-square.js': Buffer.from(script.replace(/\/\/# sourceMappingURL=.*$/, '')),
  };
  await mkdir('dist/hand-in', { recursive: true });
  await writeFile('dist/hand-in/findtreasure.zip', zipSync(files));
  await copyFile('components/maze-solver/hand-in/solution.js', 'dist/hand-in/solution.js');
}
