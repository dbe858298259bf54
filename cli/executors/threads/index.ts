import { readFile } from 'node:fs/promises';
import type { Threads } from '../../../components/runners/executors.js';
import { builtFile } from '../../built-file.js';
import { Thread } from './thread.js';
import { WorkClock } from './work-clock.js';

let clock: WorkClock | undefined;

/** A thread for each job under way, each with the engine of the language in `folder`. */
export async function startThreads(folder: string, wasmFile: string): Promise<Threads> {
  const wasm = await WebAssembly.compile(await readFile(builtFile(wasmFile)));
  const setup = { engine: builtFile(`engine-${folder}.js`).href, wasm };
  const sharedClock = (clock ??= new WorkClock());
  const idle: Thread[] = [];
  return {
    run(job, signal) {
      const thread = idle.pop() ?? new Thread(setup, sharedClock);
      return thread.run(job, signal).finally(() => idle.push(thread));
    },
    async close() {
      await Promise.all(idle.map((thread) => thread.close()));
    },
  };
}
