// The runtime, hosted by a browser's worker.
import type { Send } from '../judge/javascript/protocol.js';
import type { Run, RunHost } from '../judge/javascript/runtime/index.js';

// Taken before the solution runs, since its own top-level names would hide them.
const { Blob, URL, SyntaxError, performance, importScripts } = self as typeof self & {
  importScripts: (url: string) => void;
};
const reportError = self.reportError.bind(self);
const post = self.postMessage.bind(self) as Send;

/** How the source was loaded is of no use to its author. */
const LOADING = /Failed to execute 'importScripts'[^:]*: |'blob:\S+ /;

/** Unlike a timer, a message is not held back for milliseconds. */
const turns = new MessageChannel();

const host: RunHost = {
  send: (message) =>
    post(
      message.type === 'threw' ? { ...message, text: message.text.replace(LOADING, '') } : message,
    ),
  now: () => performance.now(),
  nextTurn(callback) {
    turns.port1.onmessage = callback;
    turns.port2.postMessage(0);
  },
  addressOf: (text) => URL.createObjectURL(new Blob([text], { type: 'text/javascript' })),
  importModule: (address) => import(address),
  runScript: (address) => importScripts(address),
  // A syntax error has no stack, but reporting it makes the browser name its line.
  locate(error) {
    if (error instanceof SyntaxError) reportError(error);
    return error instanceof SyntaxError;
  },
};

/** What a worker needs of a run, be it of a function or of a whole program. */
type Served = Pick<Run, 'address' | 'start' | 'fail' | 'noteRejection'>;

function start(run: Served): Promise<void> {
  addEventListener('error', (event) => {
    event.preventDefault();
    run.fail(
      event.error ?? event.message,
      event.filename === run.address ? event.lineno : undefined,
    );
  });
  addEventListener('unhandledrejection', (event) => {
    event.preventDefault();
    run.noteRejection(event.reason);
  });
  // Without these, a solution can neither flood the page with messages nor start more threads.
  Object.assign(self, { postMessage: undefined, Worker: undefined });
  return run.start();
}

/** Waits for the one request that a worker is given, and runs it. */
export function serve(createRun: (request: never, host: RunHost) => Served): void {
  addEventListener(
    'message',
    ({ data }: MessageEvent<unknown>) => {
      // The page's own policy may forbid scripts from blobs, and that is no fault of the student's.
      host.importModule(host.addressOf('')).then(
        () => start(createRun(data as never, host)),
        () => post({ type: 'unavailable' }),
      );
    },
    { once: true },
  );
}
