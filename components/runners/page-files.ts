import type { HandIn } from './hand-in.js';

/** Whatever its case, as on the Windows or macOS where the page was made. The exact name comes first. */
function named<Content>(files: ReadonlyMap<string, Content>, name: string): Content | undefined {
  const fold = (text: string) => text.normalize().toLowerCase();
  return files.get(name) ?? [...files].find(([path]) => fold(path) === fold(name))?.[1];
}

/** What a page gets for a decoded path such as `/js/game.js`. Its main file is `/index.html`. */
export function fileAt(
  { main, files }: HandIn,
  path: string,
  given: Readonly<Record<string, string>> = {},
): string | Uint8Array | undefined {
  const name = path.replace(/^\/+/, '');
  const folder = main.slice(0, main.lastIndexOf('/') + 1);
  const ours = named(new Map(Object.entries(given)), name);
  return ours ?? (name === 'index.html' ? files.get(main) : named(files, folder + name));
}

const TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
};

export function typeOf(path: string): string {
  return TYPES[path.slice(path.lastIndexOf('.')).toLowerCase()] ?? 'text/plain';
}
