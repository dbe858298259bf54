// The script that runs inside QuickJS: the page's own runtime, with the worker for its host.
import type { RunMessage } from '../../../../maze-solver/judge/javascript/protocol.js';
import type { RunHost } from '../../../../maze-solver/judge/javascript/runtime/index.js';
import { ConsoleRun, type ConsoleMessage } from '../../console-run.js';
import { createRun, type Request } from '../../create-run.js';
import type { Connect } from './bridge.js';
import { addBrowserGlobals, watchPromiseExecutors } from './browser-globals.js';
import { watchGaps } from './gaps.js';
import { MOST_SMALL_MAZE_CELLS, startMeter } from './meter.js';

type Message = RunMessage | ConsoleMessage;

const { stringify } = JSON;

/** Crossing to the worker is slow, so the runtime's clock is set only once in this many reads. */
const READS_PER_CLOCK = 32;

/** Should the thread have to be ended, the judge must know what was printed or lacked, and that the maze was looked at. */
const isUrgent = (message: Message) =>
  message.type === 'print' ||
  message.type === 'lacks' ||
  (message.type === 'probes' && message.count === 1);

const connect: Connect = (
  { report, now, spend, addressOf, runScript, isStandard },
  workerGlobals,
) => {
  Reflect.deleteProperty(globalThis, 'connect');
  addBrowserGlobals(now);
  const meterSortingAndCopying = startMeter(spend);
  let unreported: RunMessage[] = [];
  let latestProbes: RunMessage | undefined;
  let reads = 0;
  let time = 0;
  let run: ReturnType<typeof createRun> | undefined;
  let turn: (() => void) | undefined;
  let hasLacked = false;

  function flush(): void {
    report(stringify(latestProbes ? [latestProbes, ...unreported] : unreported));
    unreported = [];
  }

  function noteLack(name: string): void {
    if (!hasLacked) host.send({ type: 'lacks', name });
    hasLacked = true;
  }

  /** Only an error in reading a text has that text for its `fileName`. */
  function rethrow(error: unknown, address: string, sourceType: 'script' | 'module'): never {
    const { fileName, lineNumber } = Object(error) as { fileName?: string; lineNumber?: number };
    if (error instanceof SyntaxError && fileName === address && isStandard(address, sourceType)) {
      noteLack(`the syntax of line ${lineNumber} (${error.message})`);
    }
    throw error;
  }

  const host: RunHost = {
    now: () => (++reads % READS_PER_CLOCK === 0 ? (time = now()) : time),
    addressOf,
    runScript(address) {
      try {
        runScript(address);
      } catch (error) {
        rethrow(error, address, 'script');
      }
    },
    importModule: (address) =>
      import(address).catch((error: unknown) => rethrow(error, address, 'module')),
    nextTurn: (callback) => (turn = callback),
    send(message) {
      if (message.type === 'probes') latestProbes = message;
      else unreported.push(message);
      if (isUrgent(message)) flush();
    },
  };

  watchGaps(workerGlobals.split(' '), noteLack);

  return {
    flush() {
      if (run instanceof ConsoleRun) run.flush();
      flush();
    },
    start(json, walls) {
      const given = JSON.parse(json) as Request;
      // The report replays routes alone, so probes are counted but not recorded.
      const request = { ...given, walls: new Uint8Array(walls), mostProbes: 0 };
      run = createRun(request, host);
      const isSmallMaze = 'width' in given && given.width * given.height <= MOST_SMALL_MAZE_CELLS;
      if (isSmallMaze) meterSortingAndCopying();
      if (request.program.source.includes('Promise')) {
        watchPromiseExecutors((reason) => run?.noteRejection(reason));
      }
      void run.start();
    },
    takeTurn() {
      const callback = turn;
      turn = undefined;
      callback?.();
      return callback !== undefined;
    },
  };
};

Object.assign(globalThis, { connect });
