import { lstat, mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { reasonOf } from './grade/disk.js';
import { UsageError } from './usage-error.js';

export type Files = Record<string, string | Uint8Array>;

/** A folder that we write into, where nothing is replaced unasked. */
export class OutputFolder {
  constructor(
    readonly path: string,
    readonly mayOverwrite: boolean,
  ) {}

  /** Is called before the work, so that nobody waits for a refusal. */
  async prepare(names: readonly string[]): Promise<void> {
    const found = await Promise.all(
      names.map((name) => lstat(join(this.path, name)).catch(() => undefined)),
    );
    const taken = names.filter((_, index) => found[index]);
    if (taken.length > 0 && !this.mayOverwrite) {
      throw new UsageError(
        `${this.path} already has ${taken.join(', ')}. Choose another folder, or add --overwrite.`,
      );
    }
    await this.#attempt(this.path, () => mkdir(this.path, { recursive: true }));
  }

  async write(files: Files): Promise<void> {
    for (const [name, content] of Object.entries(files)) {
      const path = join(this.path, name);
      await this.#attempt(path, async () => {
        await mkdir(dirname(path), { recursive: true });
        // Removing it first replaces a link itself, and not what it leads to.
        if (this.mayOverwrite) await rm(path, { force: true });
        await writeFile(path, content, { flag: 'wx' });
      });
    }
  }

  async #attempt(path: string, write: () => Promise<unknown>): Promise<void> {
    await write().catch((error: unknown) => {
      throw new UsageError(`${path} could not be written: ${reasonOf(error)}.`);
    });
  }
}
