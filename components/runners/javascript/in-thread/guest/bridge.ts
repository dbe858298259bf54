// What passes between the worker thread and the script that it runs inside QuickJS.

/** The worker's functions. The guest keeps them where no solution can reach them. */
export interface Bridge {
  /** A list of the run's messages, as JSON. */
  report: (messages: string) => void;
  /** Milliseconds, counted in steps. */
  now: () => number;
  /** Counts work that QuickJS does not, and says whether any budget is left. */
  spend: (steps: number) => boolean;
  addressOf: (text: string) => string;
  runScript: (address: string) => void;
  /** Whether the text is JavaScript by the standard, which QuickJS does not wholly follow. */
  isStandard: (address: string, sourceType: 'script' | 'module') => boolean;
}

export interface Guest {
  /** `request` is JSON, and lacks the maze's walls. */
  start: (request: string, walls: ArrayBuffer) => void;
  /** Runs what waited for the promise jobs to end. It says whether anything did. */
  takeTurn: () => boolean;
  /** Reports all that has not been reported. */
  flush: () => void;
}

/**
 * The guest's script leaves this function under the global name `connect`. `workerGlobals` has the
 * names that a browser's worker has, parted by spaces.
 */
export type Connect = (bridge: Bridge, workerGlobals: string) => Guest;
