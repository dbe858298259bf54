import type { Job } from '../engine/job.js';
import { openFrame, type StartWorker } from './frame.js';
import { setPatientTimer } from './patient-timer.js';
import { unavailableError } from './policy.js';

/** For a worker that neither starts nor fails. */
const START_LIMIT_MS = 15_000;
/** The worker's own clock is the exact one. The page's also runs while the source is loaded. */
const LOADING_MS = 30;

/** The browser's executor. It does each job in a new worker of `script`, until it is closed. */
export class Sandbox {
  readonly #script: string;
  readonly #signal: AbortSignal;
  #frame?: { closing: AbortController; ready: Promise<StartWorker> };

  constructor(script: string, signal: AbortSignal) {
    this.#script = script;
    this.#signal = signal;
  }

  async run<Result>(job: Job<Result>): Promise<Result> {
    return this.#runIn(await this.#open(), job);
  }

  close(): void {
    this.#frame?.closing.abort();
    this.#frame = undefined;
  }

  #open(): Promise<StartWorker> {
    if (!this.#frame) {
      const closing = new AbortController();
      const ready = openFrame(AbortSignal.any([this.#signal, closing.signal]), this.#script);
      this.#frame = { closing, ready };
    }
    return this.#frame.ready;
  }

  #runIn<Result>(startWorker: StartWorker, job: Job<Result>): Promise<Result> {
    const signal = this.#signal;
    signal.throwIfAborted();
    const { promise, resolve, reject } = Promise.withResolvers<Result>();
    const abort = () => reject(signal.reason);
    const giveUp = () => reject(unavailableError());
    const cutOff = () => {
      // It may be spinning still, or have run out of memory and killed the frame.
      this.close();
      resolve(job.ranOut());
    };
    let started = false;
    let cancelTimer = setPatientTimer(giveUp, START_LIMIT_MS);
    const stop = startWorker(job.request, (message) => {
      if (started) {
        const result = job.note(message as never);
        if (result) resolve(result);
      } else if (message.type === 'started') {
        started = true;
        cancelTimer();
        cancelTimer = setPatientTimer(cutOff, job.request.limit + LOADING_MS);
      } else giveUp();
    });
    signal.addEventListener('abort', abort);
    return promise.finally(() => {
      cancelTimer();
      signal.removeEventListener('abort', abort);
      stop();
    });
  }
}
