import type { Executors } from '../../components/runners/executors.js';
import { startProcesses, toolAsker } from './processes/index.js';
import { startThreads } from './threads/index.js';

/** What the command can run a student's work in, until `signal` aborts. */
export function executorsFor(isConfined: boolean, signal: AbortSignal): Executors {
  return {
    signal,
    threads: startThreads,
    ask: toolAsker(signal),
    processes: (tools) => startProcesses(tools, isConfined, signal),
    // Loaded on demand, since it brings the browser's driver.
    browsers: async () => (await import('./chrome/index.js')).chromeBrowsers(),
  };
}
