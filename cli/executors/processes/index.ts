import { readdir, readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, relative, sep } from 'node:path';
import type {
  Executors,
  Processes,
  ProcessOptions,
  Tools,
} from '../../../components/runners/executors.js';
import { OWN_FOLDER, startBubblewrap } from './bubblewrap.js';
import { runProcess } from './run-process.js';
import { withTemporaryFolder } from './temporary-folder.js';

async function filesUnder(folder: string): Promise<Map<string, Uint8Array>> {
  const files = new Map<string, Uint8Array>();
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile())
      files.set(relative(folder, path).replaceAll(sep, '/'), await readFile(path));
  }
  return files;
}

export function toolAsker(signal: AbortSignal): Executors['ask'] {
  return async (words) => {
    const result = await runProcess(words, tmpdir(), { timeLimit: 60_000, signal }).catch(
      () => undefined,
    );
    signal.throwIfAborted();
    return result?.ending === 'exited' ? result.output + result.errors : undefined;
  };
}

export async function startProcesses(
  tools: Tools,
  isConfined: boolean,
  signal: AbortSignal,
): Promise<Processes> {
  const confine = isConfined ? await startBubblewrap(tools, signal) : undefined;
  return {
    withFolder: (files, use) =>
      withTemporaryFolder(files, (folder) => {
        const runIn = (mayWrite: boolean) => (words: readonly string[], options: ProcessOptions) =>
          runProcess(confine?.(words, folder, mayWrite) ?? words, folder, options);
        return use({
          path: confine ? OWN_FOLDER : folder,
          build: runIn(true),
          run: runIn(false),
          filesIn: (name) => filesUnder(join(folder, name)),
        });
      }),
  };
}
