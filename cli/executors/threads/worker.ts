// A worker thread, which has its engine do one request after another.
import { parentPort, workerData } from 'node:worker_threads';
import type { Spent } from '../../../components/common/engine/job.js';
import type { StartEngine } from '../../../components/runners/engine.js';

export interface WorkerSetup {
  /** The address of the module that exports `startEngine`. */
  readonly engine: string;
  readonly wasm: WebAssembly.Module;
}

export type WorkerMessage =
  /** A list of the job's messages, as JSON. */
  | { type: 'report'; messages: string }
  /** It has started, or has ended a run. */
  | { type: 'ready'; spent?: Spent };

const post = (message: WorkerMessage) => parentPort?.postMessage(message);

const setup = workerData as WorkerSetup;
const { startEngine } = (await import(setup.engine)) as { startEngine: StartEngine };
const engine = await startEngine(setup.wasm);
parentPort?.on('message', (request: unknown) => {
  const spent = engine.run(request as never, (messages) => post({ type: 'report', messages }));
  post({ type: 'ready', spent });
});
post({ type: 'ready' });
