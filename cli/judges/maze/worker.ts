// A worker thread, which runs one request after another.
import { parentPort, workerData } from 'node:worker_threads';
import type { Spent } from '../../../components/classroom/maze-checks.js';
import type { RunRequest } from '../../../components/maze-solver/judge/javascript/protocol.js';
import { Machine } from './machine.js';

export type WorkerMessage =
  /** A list of `RunMessage`s, as JSON. */
  | { type: 'report'; messages: string }
  /** It has started, or has ended a run. */
  | { type: 'ready'; spent?: Spent };

const post = (message: WorkerMessage) => parentPort?.postMessage(message);

const machine = await Machine.start(workerData as WebAssembly.Module);
parentPort?.on('message', (request: RunRequest) => {
  const spent = machine.run(request, (messages) => post({ type: 'report', messages }));
  post({ type: 'ready', spent });
});
post({ type: 'ready' });
