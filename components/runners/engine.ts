import type { Spent } from '../common/engine/job.js';

/** An interpreter in a worker thread. A language's `in-thread/index.ts` exports its `startEngine`. */
export interface Engine {
  /** Does a job's request from fresh state. It reports the job's messages in lists, as JSON. */
  run(request: never, report: (messages: string) => void): Spent | undefined;
}

export type StartEngine = (wasm: WebAssembly.Module) => Promise<Engine>;
