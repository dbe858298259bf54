import { decodeText } from 'puzzle-elements/maze-solver/judge';
import { t } from '../language.js';

export interface SourceFile {
  /** With its folders, which is all that tells one solution.js from another. */
  name: string;
  file: File;
}

const MOST_BYTES = 2 ** 20;

export async function readSource(file: File): Promise<string> {
  if (file.size > MOST_BYTES) throw new Error(t('file-too-large'));
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

async function scriptsUnder(entry: FileSystemEntry): Promise<SourceFile[]> {
  if (entry.isFile) {
    if (!/\.m?js$/i.test(entry.name)) return [];
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    return [{ name: entry.fullPath.slice(1), file }];
  }
  if (entry.name === 'node_modules') return [];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const scripts: SourceFile[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (batch.length === 0) return scripts;
    scripts.push(...(await Promise.all(batch.map(scriptsUnder))).flat());
  }
}

/** A student's folder also holds the starter's files, so a solution.js, if any, is taken alone. */
async function solutionsUnder(folder: FileSystemEntry): Promise<SourceFile[]> {
  const scripts = await scriptsUnder(folder);
  const solutions = scripts.filter(({ file }) => /solution/i.test(file.name));
  return solutions.length ? solutions : scripts;
}

export async function droppedSources({ items }: DataTransfer): Promise<SourceFile[]> {
  const found = Array.from(items, async (item) => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    if (entry?.isDirectory) return solutionsUnder(entry);
    return file ? [{ name: file.name, file }] : [];
  });
  return (await Promise.all(found)).flat().sort((a, b) => a.name.localeCompare(b.name));
}
