import { MEGABYTE } from '../../common/engine/text.js';

/** A file on a disk, in a browser or in a zip. Most are never read. */
export interface ClassFile {
  /** With `/` between folders. An empty folder is listed too, with a `/` at its end. */
  readonly path: string;
  readonly size: number;
  /** Rejects with a `PuzzleError` that says why. */
  read(): Promise<Uint8Array>;
}

export const LIMITS = {
  sourceBytes: MEGABYTE,
  handInBytes: 64 * MEGABYTE,
  handInFiles: 2000,
  classBytes: 2000 * MEGABYTE,
  zipDepth: 3,
};

const CLUTTER_FOLDER = /(^|\/)(__MACOSX|__pycache__|node_modules|\.[^./][^/]*)(\/|$)/;
const CLUTTER_FILE = /(^|\/)(Thumbs\.db|desktop\.ini)$/i;

/** What systems and tools leave beside people's work. */
export const isClutter = (path: string) => CLUTTER_FOLDER.test(path) || CLUTTER_FILE.test(path);

export const isFolder = ({ path }: ClassFile) => path.endsWith('/');

export const leadsOutside = (path: string) => /^(\/|[a-z]:\/)|(^|\/)\.\.(\/|$)/i.test(path);

export const baseName = (path: string) => path.slice(path.lastIndexOf('/') + 1);

export function sameBytes(one: Uint8Array, other: Uint8Array): boolean {
  return one.length === other.length && one.every((byte, index) => byte === other[index]);
}

export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string) {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
