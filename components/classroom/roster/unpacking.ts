import { isPuzzleError } from '../../common/engine/errors.js';
import { clutterAmong, isFolder, leadsOutside, LIMITS } from './class-file.js';
import type { Owned } from './layouts.js';
import { handInTooLarge, rosterError, type Note } from './messages.js';
import { likenessOf, type AnyWanted } from './wanted.js';
import { isZipName, listZip, startsAsZip } from './zip.js';

export function noteOf(error: unknown): Note {
  if (!isPuzzleError(error)) throw error;
  return { code: error.code as Note['code'], params: error.params };
}

/** Takes a student's files out of their zips, within the limits. */
export class Unpacking {
  readonly files: Owned[] = [];
  readonly ignored: string[] = [];
  /** The zips that could not be opened. */
  readonly faults: Note[] = [];
  readonly #wanted: AnyWanted;
  readonly #contents = new Map<Owned, Uint8Array>();
  #bytes = 0;
  #entries = 0;

  constructor(wanted: AnyWanted) {
    this.#wanted = wanted;
  }

  async add(all: readonly Owned[], depth = 0): Promise<void> {
    const isClutter = clutterAmong(all.map(({ path }) => path));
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
      throw handInTooLarge();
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
      .then((bytes) => listZip(bytes, zip.path, LIMITS.handInEntries - this.#entries))
      .catch((error: unknown) => void this.faults.push(noteOf(error)));
    this.#entries += entries?.length ?? 0;
    return entries?.map((entry) => {
      if (leadsOutside(entry.path)) throw rosterError('leads-outside', { path: entry.path });
      const file = { ...entry, path: `${zip.file.path}/${entry.path}` };
      return { id: zip.id, name: zip.name, file, path: `${zip.path}/${entry.path}` };
    });
  }
}
