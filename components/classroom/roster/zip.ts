import {
  ERR_UNSUPPORTED_COMPRESSION,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  type Entry,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import type { ClassFile } from './class-file.js';
import { rosterError } from './messages.js';

const OPTIONS = {
  useWebWorkers: false,
  checkCrc32: true,
  // The roster refuses such a path itself, so that it costs one student's row and no more.
  filenameValidation: 'tolerant',
} as const;

export const isZipName = (path: string) => /\.zip$/i.test(path);

export const startsAsZip = ([first, second, third]: Uint8Array) =>
  first === 0x50 && second === 0x4b && (third === 3 || third === 5);

/** The library stops as soon as an entry grows past the size that it declares. */
async function unpack(entry: Entry, path: string): Promise<Uint8Array> {
  if (entry.directory || entry.symlink) throw rosterError('not-a-file', { path });
  if (entry.encrypted) throw rosterError('zip-encrypted', { path });
  try {
    return await entry.getData(new Uint8ArrayWriter());
  } catch (error) {
    const isKnown = (error as Error).message !== ERR_UNSUPPORTED_COMPRESSION;
    throw rosterError(isKnown ? 'zip-damaged' : 'zip-method', { path });
  }
}

export interface ZipEntry extends ClassFile {
  readonly isEncrypted: boolean;
}

/** Lists a zip without unpacking it. The paths are those inside it; `name` is for messages. */
export async function listZip(bytes: Uint8Array, name: string): Promise<ZipEntry[]> {
  const entries = await new ZipReader(new Uint8ArrayReader(bytes), OPTIONS)
    .getEntries()
    .catch(() => {
      throw rosterError('zip-damaged', { path: name });
    });
  const files = entries.map((entry) => {
    // PowerShell writes backslashes, and tar a leading `./`.
    const path = entry.filename.replaceAll('\\', '/').replace(/(?<=^|\/)\.\/|(?<=\/)\//g, '');
    return {
      path,
      size: entry.uncompressedSize,
      isEncrypted: entry.encrypted,
      read: () => unpack(entry, `${name}/${path}`),
    };
  });
  return files.filter(({ path }) => path !== '');
}
