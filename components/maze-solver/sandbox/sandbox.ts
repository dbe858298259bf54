import type { Execution, Executor } from '../judge/executor.js';
import { Listener } from '../judge/javascript/listener.js';
import { openFrame, type StartWorker } from './frame.js';
import { setPatientTimer } from './patient-timer.js';
import { unavailableError } from './policy.js';

interface Limits {
  /** Milliseconds for each maze. */
  limit: number;
  signal: AbortSignal;
  /** The workers' script, in place of the one that only runs a program. */
  script?: string;
}

/** For a worker that neither starts nor fails. */
const START_LIMIT_MS = 15_000;
/** The worker's own clock is the exact one. The page's also runs while the source is loaded. */
const LOADING_MS = 30;

/** The browser's executor. It runs a program on each maze in a new worker, until it is closed. */
export class Sandbox {
  readonly #limits: Limits;
  #frame?: { closing: AbortController; ready: Promise<StartWorker> };

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  readonly execute: Executor = (program, maze, dialect, share) =>
    this.run(new Listener(program, maze, dialect, Math.ceil(this.#limits.limit * share)));

  async run(listener: Listener): Promise<Execution> {
    const startWorker = await this.#open();
    const { signal } = this.#limits;
    signal.throwIfAborted();
    const { promise, resolve, reject } = Promise.withResolvers<Execution>();
    const abort = () => reject(signal.reason);
    const giveUp = () => reject(unavailableError());
    const cutOff = () => {
      // It may be spinning still, or have run out of memory and killed the frame.
      this.close();
      resolve(listener.timedOut());
    };
    let started = false;
    let cancelTimer = setPatientTimer(giveUp, START_LIMIT_MS);
    const stop = startWorker(listener.request, (message) => {
      if (started) {
        const execution = listener.note(message);
        if (execution) resolve(execution);
      } else if (message.type === 'started') {
        started = true;
        cancelTimer();
        cancelTimer = setPatientTimer(cutOff, listener.request.limit + LOADING_MS);
      } else giveUp();
    });
    signal.addEventListener('abort', abort);
    return promise.finally(() => {
      cancelTimer();
      signal.removeEventListener('abort', abort);
      stop();
    });
  }

  close(): void {
    this.#frame?.closing.abort();
    this.#frame = undefined;
  }

  #open(): Promise<StartWorker> {
    if (!this.#frame) {
      const closing = new AbortController();
      const { signal, script } = this.#limits;
      const ready = openFrame(AbortSignal.any([signal, closing.signal]), script);
      this.#frame = { closing, ready };
    }
    return this.#frame.ready;
  }
}
