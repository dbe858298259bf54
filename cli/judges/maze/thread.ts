import { on, once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Spent } from '../../../components/classroom/maze-checks.js';
import type { Execution } from '../../../components/maze-solver/judge/executor.js';
import type { Listener } from '../../../components/maze-solver/judge/javascript/listener.js';
import type { RunMessage } from '../../../components/maze-solver/judge/javascript/protocol.js';
import type { WorkClock } from './work-clock.js';
import type { WorkerMessage } from './worker.js';

/** Far more than QuickJS's own stack, so that it is QuickJS that reports an overflow. */
const STACK_MEGABYTES = 64;
/** The clock is only for work that steps do not count, so it leaves room for a slow machine. */
const CLOCK_PER_LIMIT = 2;
const CLOCK_GRACE_MS = 200;

function ranOut(listener: Listener, spent: Spent): Execution {
  const params = { limit: listener.request.limit, spent };
  return { failure: { code: 'timeout', params }, observations: listener };
}

/** It rejects if the worker crashes, or if the solution has spoilt what it reports. */
async function listenTo(worker: Worker, listener: Listener, signal: AbortSignal) {
  let ending: Execution | undefined;
  let spent: Spent | undefined;
  for await (const [message] of on(worker, 'message', { signal }) as AsyncIterable<
    [WorkerMessage]
  >) {
    if (message.type !== 'report') {
      ({ spent } = message);
      break;
    }
    for (const each of JSON.parse(message.messages) as RunMessage[]) ending ??= listener.note(each);
  }
  // An answer stands, whatever ran on after it. An error may be only our stopping the run.
  if (ending && !ending.failure) return ending;
  return spent ? ranOut(listener, spent) : (ending ?? listener.timedOut());
}

/** A worker thread, which is replaced whenever it has to be ended. */
export class Thread {
  #worker?: Worker;

  constructor(
    private readonly quickJs: WebAssembly.Module,
    private readonly clock: WorkClock,
  ) {}

  async run(listener: Listener, signal: AbortSignal): Promise<Execution> {
    const worker = this.#worker ?? (await this.#start(signal));
    const stopping = new AbortController();
    const stop = () => stopping.abort();
    signal.throwIfAborted();
    signal.addEventListener('abort', stop);
    const patience = listener.request.limit * CLOCK_PER_LIMIT + CLOCK_GRACE_MS;
    const cancelAlarm = this.clock.setAlarm(stop, patience);
    try {
      worker.postMessage(listener.request);
      return await listenTo(worker, listener, stopping.signal);
    } catch (error) {
      await this.close();
      signal.throwIfAborted();
      if (stopping.signal.aborted) return ranOut(listener, 'out-of-steps');
      return listener.threw(String(error));
    } finally {
      cancelAlarm();
      signal.removeEventListener('abort', stop);
    }
  }

  async close(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    await worker?.terminate();
  }

  async #start(signal: AbortSignal): Promise<Worker> {
    this.#worker = new Worker(new URL('maze-worker.js', import.meta.url), {
      workerData: this.quickJs,
      resourceLimits: { stackSizeMb: STACK_MEGABYTES },
    });
    await once(this.#worker, 'message', { signal });
    return this.#worker;
  }
}
