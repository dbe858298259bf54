// Finds a program among whatever a student packed: old copies, tests and other weeks' work too.
import type { HandIn } from '../hand-in.js';
import { fileNameOf, readSource, type Source } from './source.js';

const JAVA_FILE = /\.java(\.txt)?$/i;
const MOST_SOURCE_BYTES = 2 ** 20;

export const fullName = ({ packageName }: Source, type: string) =>
  packageName ? `${packageName}.${type}` : type;

function sharedFolders(one: string, other: string): number {
  const [mine, theirs] = [one, other].map((path) => path.split('/').slice(0, -1));
  const differs = mine.findIndex((folder, index) => folder !== theirs[index]);
  return differs < 0 ? mine.length : differs;
}

/** Of two files that declare one class, the one that is nearer the main file, and rightly named. */
function byLikelihood(main: string) {
  const isNamed = ({ path, name }: Source) => Number(fileNameOf(path) === `${name}.java`);
  const depthOf = ({ path }: Source) => path.split('/').length;
  return (a: Source, b: Source) =>
    sharedFolders(main, b.path) - sharedFolders(main, a.path) ||
    depthOf(a) - depthOf(b) ||
    isNamed(b) - isNamed(a);
}

function uses(user: Source, { packageName, types }: Source): boolean {
  const canSee =
    packageName === user.packageName ||
    packageName.split('.').every((part) => user.words.has(part));
  return canSee && types.some((type) => user.words.has(type));
}

/** The main file, and then the files that it needs. One that nothing uses may be broken at no cost. */
export function sourcesOf({ main, files }: HandIn): Source[] {
  const others = [...files]
    .filter(
      ([path, { length }]) => path !== main && JAVA_FILE.test(path) && length <= MOST_SOURCE_BYTES,
    )
    .map(([path, bytes]) => readSource(path, bytes))
    .sort(byLikelihood(main));
  const needed: Source[] = [];
  const declared = new Set<string>();
  const namesIn = (source: Source) => source.types.map((type) => fullName(source, type));
  const add = (source: Source) => {
    needed.push(source);
    for (const name of namesIn(source)) declared.add(name);
  };

  add(readSource(main, files.get(main) as Uint8Array));
  // The loop also takes in the sources that are added while it runs.
  for (const user of needed) {
    for (const other of others) {
      if (uses(user, other) && !namesIn(other).some((name) => declared.has(name))) add(other);
    }
  }
  return needed;
}
