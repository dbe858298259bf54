import type { Execution, Executor } from '../judge/executor.js';
import { Listener } from '../judge/javascript/listener.js';
import type { Program } from '../judge/javascript/program.js';
import { LONGEST_TEXT, type RunMessage, type RunRequest } from '../judge/javascript/protocol.js';
import { openFrame, type StartWorker } from './frame.js';
import { unavailableError } from './policy.js';

type Ending = Omit<Execution, 'observations'>;

interface Limits {
  /** Milliseconds for each maze. */
  limit: number;
  signal: AbortSignal;
}

/** For a worker that neither starts nor fails. */
const START_LIMIT_MS = 15_000;

function endingOf(message: RunMessage, { source }: Program): Ending | undefined {
  if (message.type === 'answer') return { answer: message.answer };
  if (message.type === 'no-function') return { failure: { code: 'no-function' } };
  if (message.type !== 'threw') return undefined;
  const error = message.text.slice(0, LONGEST_TEXT);
  if (!message.line) return { failure: { code: 'threw', params: { error } } };
  const line = Math.min(message.line, source.trimEnd().split('\n').length);
  return { failure: { code: 'threw-at', params: { error, line } } };
}

function runWorker(
  startWorker: StartWorker,
  request: RunRequest,
  listener: Listener,
  { limit, signal }: Limits,
): Promise<Ending> {
  signal.throwIfAborted();
  const { promise, resolve, reject } = Promise.withResolvers<Ending>();
  const abort = () => reject(signal.reason);
  const giveUp = () => reject(unavailableError());
  let started = false;
  let timer = setTimeout(giveUp, START_LIMIT_MS);
  const stop = startWorker(request, (message) => {
    if (started) {
      listener.note(message);
      const ending = endingOf(message, request.program);
      if (ending) resolve(ending);
    } else if (message.type === 'started') {
      started = true;
      clearTimeout(timer);
      timer = setTimeout(resolve, limit, { failure: { code: 'timeout', params: { limit } } });
    } else giveUp();
  });
  signal.addEventListener('abort', abort);
  return promise.finally(() => {
    clearTimeout(timer);
    signal.removeEventListener('abort', abort);
    stop();
  });
}

/** The browser's executor. It runs a program on each maze in a new worker, until it is closed. */
export class Sandbox {
  readonly #limits: Limits;
  #frame?: { closing: AbortController; ready: Promise<StartWorker> };

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  readonly execute: Executor = async (program, maze, dialect) => {
    const listener = new Listener(maze);
    const { width, height, grid, startPoint: start, endPoint: end } = maze;
    const { mostProbes } = listener;
    const request = { program, dialect, width, height, walls: grid.walls, start, end, mostProbes };
    const ending = await runWorker(await this.#open(), request, listener, this.#limits);
    // A solution that ran out of time may also have run out of memory, and killed the frame.
    if (ending.failure?.code === 'timeout') this.close();
    return { ...ending, observations: listener };
  };

  close(): void {
    this.#frame?.closing.abort();
    this.#frame = undefined;
  }

  #open(): Promise<StartWorker> {
    if (!this.#frame) {
      const closing = new AbortController();
      const ready = openFrame(AbortSignal.any([this.#limits.signal, closing.signal]));
      this.#frame = { closing, ready };
    }
    return this.#frame.ready;
  }
}
