// What was dropped or chosen, as the files of a class or of one student.
import type { ClassFile } from '../roster/class-file.js';
import { rosterError } from '../roster/messages.js';

function classFile(path: string, size: number, open: () => Promise<ArrayBuffer>): ClassFile {
  const refuse = ({ message }: Error) => {
    throw rosterError('cannot-open', { path, reason: message });
  };
  return { path, size, read: () => open().then((buffer) => new Uint8Array(buffer), refuse) };
}

const fromFile = (path: string, file: File) => classFile(path, file.size, () => file.arrayBuffer());

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}

async function filesUnder(entry: FileSystemEntry): Promise<ClassFile[]> {
  const path = entry.fullPath.slice(1);
  const unopened = (name: string, error: Error) => [
    classFile(name, 0, () => Promise.reject(error)),
  ];
  try {
    if (entry.isFile) {
      const { promise, resolve, reject } = Promise.withResolvers<File>();
      (entry as FileSystemFileEntry).file(resolve, reject);
      return [fromFile(path, await promise)];
    }
    const entries = await entriesOf(entry as FileSystemDirectoryEntry);
    if (entries.length === 0) return unopened(`${path}/`, new Error('It is a folder.'));
    return (await Promise.all(entries.map(filesUnder))).flat();
  } catch (error) {
    return unopened(path, error as Error);
  }
}

export async function droppedFiles({ items }: DataTransfer): Promise<ClassFile[]> {
  const found = Array.from(items, async (item) => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    if (entry?.isDirectory) return filesUnder(entry);
    return file ? [fromFile(file.name, file)] : [];
  });
  return (await Promise.all(found)).flat();
}

export function chosenFiles(files: readonly File[]): ClassFile[] {
  return files.map((file) => fromFile(file.webkitRelativePath || file.name, file));
}
