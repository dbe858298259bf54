// What a language can ask of the place where marking is done. No executor knows a language.
import type { Job, Spent } from '../common/engine/job.js';
import type { HandIn } from './hand-in.js';
import type { Page } from './page.js';

/** What bounds the marking of one student. */
export interface Limits {
  /** Milliseconds for each run. */
  readonly timeLimit: number;
  readonly signal: AbortSignal;
}

/** An interpreter in a worker thread. A language's `in-thread/index.ts` exports its `startEngine`. */
export interface Engine {
  /** Does a job's request from fresh state. It reports the job's messages in lists, as JSON. */
  run(request: never, report: (messages: string) => void): Spent | undefined;
}

export type StartEngine = (wasm: WebAssembly.Module) => Promise<Engine>;

export interface Threads {
  run<Result>(job: Job<Result>, signal: AbortSignal): Promise<Result>;
  close(): Promise<void>;
}

export interface Browsers {
  /** Gives `use` the hand-in in a browser of its own, which can reach nothing else. */
  withPage<Result>(
    handIn: HandIn,
    limits: Limits,
    use: (page: Page) => Promise<Result>,
  ): Promise<Result>;
}

/** Each rejects if the machine lacks something, and says what to install. */
export interface Executors {
  /** Worker threads with the engine in a language's folder. `wasm` names a file of the build. */
  threads(folder: string, wasm: string): Promise<Threads>;
  browsers(): Promise<Browsers>;
}
