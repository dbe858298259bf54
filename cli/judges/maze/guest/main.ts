// The script that runs inside QuickJS: the page's own runtime, with the worker for its host.
import type {
  RunMessage,
  RunRequest,
} from '../../../../components/maze-solver/judge/javascript/protocol.js';
import {
  Run,
  type RunHost,
} from '../../../../components/maze-solver/judge/javascript/runtime/index.js';
import type { Connect } from './bridge.js';
import { addBrowserGlobals, watchPromiseExecutors } from './browser-globals.js';
import { meterArrayMethods } from './meter.js';
import { meterSortingAndCopying, MOST_SMALL_MAZE_CELLS } from './small-maze-meter.js';

const { stringify } = JSON;

/** Crossing to the worker is slow, so the runtime's clock is set only once in this many reads. */
const READS_PER_CLOCK = 32;

/** Should the thread have to be ended, the judge must know that the maze was looked at. */
const isUrgent = (message: RunMessage) => message.type === 'probes' && message.count === 1;

const connect: Connect = ({ report, now, spend, addressOf, runScript }) => {
  Reflect.deleteProperty(globalThis, 'connect');
  addBrowserGlobals(now);
  meterArrayMethods(spend);
  let unreported: RunMessage[] = [];
  let latestProbes: RunMessage | undefined;
  let reads = 0;
  let time = 0;
  let turn: (() => void) | undefined;

  function flush(): void {
    report(stringify(latestProbes ? [latestProbes, ...unreported] : unreported));
    unreported = [];
  }

  const host: RunHost = {
    now: () => (++reads % READS_PER_CLOCK === 0 ? (time = now()) : time),
    addressOf,
    runScript,
    importModule: (address) => import(address),
    nextTurn: (callback) => (turn = callback),
    send(message) {
      if (message.type === 'probes') latestProbes = message;
      else unreported.push(message);
      if (isUrgent(message)) flush();
    },
  };

  return {
    flush,
    start(json, walls) {
      const given = JSON.parse(json) as RunRequest;
      // The report replays routes alone, so probes are counted but not recorded.
      const request = { ...given, walls: new Uint8Array(walls), mostProbes: 0 };
      const run = new Run(request, host);
      if (request.width * request.height <= MOST_SMALL_MAZE_CELLS) meterSortingAndCopying(spend);
      if (request.program.source.includes('Promise')) {
        watchPromiseExecutors((reason) => run.noteRejection(reason));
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
