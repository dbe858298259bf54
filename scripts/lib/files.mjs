import { existsSync, readdirSync } from 'node:fs';

/** The sorted paths under a folder that end in `suffix`, with forward slashes on every system. */
export function filesIn(folder, suffix) {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true })
    .map((path) => `${folder}/${path.replaceAll('\\', '/')}`)
    .filter((path) => path.endsWith(suffix))
    .sort();
}
