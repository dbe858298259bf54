// Opens one student's files and chooses the one to mark.
import { isPuzzleError } from '../../common/engine/errors.js';
import { decodeText, MEGABYTE } from '../../common/engine/text.js';
import type { HandIn } from '../../runners/hand-in.js';
import { baseName, isClutter, isFolder, leadsOutside, LIMITS, sameBytes } from './class-file.js';
import type { Owned } from './layouts.js';
import { rosterError, type Note } from './messages.js';
import type { Student } from './roster.js';
import { isTest, Likeness, likenessOf, type Wanted } from './wanted.js';
import { isZipName, listZip, startsAsZip } from './zip.js';

/** Why a student has no mark. */
export type Unmarked = 'missing' | 'unreadable' | 'ambiguous';

type Choice = { handIn: HandIn; note?: Note } | { status: Unmarked; note: Note };

/** A hand-in or the reason for none, and where each of the student's paths went. */
export type Opened = Choice & { paths: string[]; ignored: string[] };

const MOST_NAMES = 8;

function listed(files: readonly Owned[]): string {
  const names = files.slice(0, MOST_NAMES).map(({ path }) => path);
  return names.join(', ') + (files.length > MOST_NAMES ? ', …' : '');
}

function noteOf(error: unknown): Note {
  if (!isPuzzleError(error)) throw error;
  return { code: error.code as Note['code'], params: error.params };
}

/** Takes a student's files out of their zips, within the limits. */
class Unpacking {
  readonly files: Owned[] = [];
  readonly ignored: string[] = [];
  /** The zips that could not be opened. */
  readonly faults: Note[] = [];
  readonly #wanted: Wanted;
  readonly #contents = new Map<Owned, Uint8Array>();
  #bytes = 0;

  constructor(wanted: Wanted) {
    this.#wanted = wanted;
  }

  async add(all: readonly Owned[], depth = 0): Promise<void> {
    for (const each of all) {
      const { file, path } = each;
      if (leadsOutside(path)) throw rosterError('leads-outside', { path });
      if (isFolder(file)) continue;
      if (isClutter(path)) this.ignored.push(file.path);
      else {
        this.#count(each);
        const entries = await this.#entriesOf(each, depth);
        if (entries) await this.add(entries, depth + 1);
        else this.files.push(each);
      }
    }
  }

  async read(each: Owned): Promise<Uint8Array> {
    const bytes = this.#contents.get(each) ?? (await each.file.read());
    this.#contents.set(each, bytes);
    return bytes;
  }

  #count({ file }: Owned): void {
    this.#bytes += file.size;
    if (this.#bytes > LIMITS.handInBytes || this.files.length >= LIMITS.handInFiles) {
      const params = { megabytes: LIMITS.handInBytes / MEGABYTE, files: LIMITS.handInFiles };
      throw rosterError('hand-in-too-large', params);
    }
  }

  /** A zip that was renamed solution.js, to get past an upload form, is still a zip. */
  async #isZip(each: Owned): Promise<boolean> {
    if (isZipName(each.path)) return true;
    if (!likenessOf(each.path, this.#wanted) || /\.jar$/i.test(each.path)) return false;
    return this.read(each).then(startsAsZip, () => false);
  }

  async #entriesOf(zip: Owned, depth: number): Promise<Owned[] | undefined> {
    if (!(await this.#isZip(zip))) return undefined;
    if (depth >= LIMITS.zipDepth) {
      throw rosterError('zip-too-deep', { path: zip.path, depth: LIMITS.zipDepth });
    }
    const entries = await this.read(zip)
      .then((bytes) => listZip(bytes, zip.path))
      .catch((error: unknown) => void this.faults.push(noteOf(error)));
    return entries?.map((entry) => {
      if (leadsOutside(entry.path)) throw rosterError('leads-outside', { path: entry.path });
      const file = { ...entry, path: `${zip.file.path}/${entry.path}` };
      return { id: zip.id, name: zip.name, file, path: `${zip.path}/${entry.path}` };
    });
  }
}

/** Copies of one file are one candidate, which is the least deep of them. */
async function distinct(candidates: readonly Owned[], unpacking: Unpacking): Promise<Owned[]> {
  const kept = new Map<Owned, Uint8Array>();
  for (const each of candidates.toSorted((a, b) => a.path.length - b.path.length)) {
    const bytes = await unpacking.read(each);
    if (![...kept.values()].some((other) => sameBytes(bytes, other))) kept.set(each, bytes);
  }
  return [...kept.keys()];
}

async function withEntryPoint(candidates: readonly Owned[], unpacking: Unpacking, wanted: Wanted) {
  const sources = await Promise.all(candidates.map((each) => unpacking.read(each)));
  return candidates.filter((_, index) => wanted.entryPoint.test(decodeText(sources[index])));
}

function checkSource(path: string, bytes: Uint8Array): void {
  if (/\.jar$/i.test(path)) return;
  if (bytes.length > LIMITS.sourceBytes) {
    throw rosterError('source-too-large', { path, megabytes: LIMITS.sourceBytes / MEGABYTE });
  }
  // A word processor's file that was only renamed.
  if (/^(\{\\rtf|%PDF-)|\0/.test(decodeText(bytes))) throw rosterError('not-source', { path });
}

async function gather(main: Owned, unpacking: Unpacking, wanted: Wanted): Promise<HandIn> {
  const files = new Map<string, Uint8Array>();
  for (const each of wanted.standsAlone ? [] : unpacking.files) {
    // A damaged file could cost marks, so it is reported. A link is only left out.
    const bytes = await unpacking.read(each).catch((error: unknown) => {
      if (noteOf(error).code !== 'not-a-file') throw error;
    });
    if (!bytes) continue;
    files.set(each.path, bytes);
    if (each.formerPath && !files.has(each.formerPath)) files.set(each.formerPath, bytes);
  }
  return { main: main.path, files: files.set(main.path, await unpacking.read(main)) };
}

async function choose(unpacking: Unpacking, wanted: Wanted): Promise<Choice> {
  const { files, faults } = unpacking;
  if (files.length === 0) return { status: 'missing', note: { code: 'nothing-handed-in' } };
  const likeness = ({ path, isTyped }: Owned) =>
    isTyped || isTest(path) ? Likeness.none : likenessOf(path, wanted);
  const best = Math.max(...files.map(likeness));
  if (faults.length > 0 && best < Likeness.sameName)
    return { status: 'unreadable', note: faults[0] };
  if (best === Likeness.none) {
    const params = { language: wanted.language, paths: listed(files) };
    return { status: 'unreadable', note: { code: 'no-candidate', params } };
  }

  const candidates = await distinct(files.filter(likeness), unpacking);
  const entries = await withEntryPoint(candidates, unpacking, wanted);
  const named = await distinct(
    files.filter((each) => likeness(each) === best),
    unpacking,
  );
  const likeliest = named.length > 1 ? await withEntryPoint(named, unpacking, wanted) : named;
  if (likeliest.length !== 1) {
    const params = { paths: listed(likeliest.length > 0 ? likeliest : named) };
    return { status: 'ambiguous', note: { code: 'several-candidates', params } };
  }

  const [main] = likeliest;
  const bytes = await unpacking.read(main);
  checkSource(main.path, bytes);
  if (decodeText(bytes).trim() === '') {
    return { status: 'missing', note: { code: 'empty-file', params: { path: main.path } } };
  }
  const rivals = entries.filter(({ path }) => baseName(path) !== baseName(main.path));
  const rivalsNote: Note = { code: 'others-not-marked', params: { paths: listed(rivals) } };
  const note = faults.at(0) ?? (rivals.length > 0 ? rivalsNote : undefined);
  return { handIn: await gather(main, unpacking, wanted), note };
}

/** A fault in the student's files is reported as their status, and never thrown. */
export async function openHandIn({ files }: Student, wanted: Wanted): Promise<Opened> {
  const unpacking = new Unpacking(wanted);
  const pathsOf = (all: readonly Owned[]) =>
    all.filter(({ file }) => !isFolder(file)).map(({ file }) => file.path);
  try {
    await unpacking.add(files);
    const choice = await choose(unpacking, wanted);
    const ignored = new Set(unpacking.ignored);
    const paths = [...new Set([...pathsOf(files), ...pathsOf(unpacking.files)])];
    return { ...choice, paths: paths.filter((path) => !ignored.has(path)), ignored: [...ignored] };
  } catch (error) {
    return { status: 'unreadable', note: noteOf(error), paths: pathsOf(files), ignored: [] };
  }
}
