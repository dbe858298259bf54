import type { Executors } from '../../components/runners/executors.js';
import { startThreads } from './threads/index.js';

/** What the command can run a student's work in. */
export const executors: Executors = {
  threads: startThreads,
  // Loaded on demand, since it brings the browser's driver.
  browsers: async () => (await import('./chrome/index.js')).chromeBrowsers(),
};
