import { performance } from 'node:perf_hooks';
import type { ProcessLimits } from '../../../components/runners/executors.js';
import { sampleTree } from './process-tree.js';

const TICK_MS = 20;
/** The clock behind it all, for a program that the machine never gets round to. */
const MOST_LIMITS_WAITED = 50;

/**
 * Holds a program to its limits. Its time is its own work and its own pauses, so a busy machine
 * costs it nothing. Where the system does not tell those, it is the time that we have waited.
 */
export class Watch {
  /** Milliseconds so far. */
  used = 0;

  readonly #timer: NodeJS.Timeout;

  constructor(
    pid: number,
    { timeLimit, memoryLimit = Infinity }: ProcessLimits,
    stop: (ending: 'timeout' | 'out-of-memory') => void,
  ) {
    const start = performance.eventLoopUtilization();
    let [waited, work, pauses] = [0, 0, 0];
    this.#timer = setInterval(() => {
      // This stands still while we are busy, since a program then waits for us to read.
      const { idle } = performance.eventLoopUtilization(start);
      const sample = sampleTree(pid);
      if (!sample || (sample.isAsleep && sample.work <= work)) pauses += idle - waited;
      waited = idle;
      work = Math.max(work, sample?.work ?? 0);
      // Threads that work side by side, as a compiler's do, are not charged twice.
      this.used = Math.min(work + pauses, waited);
      if (sample && sample.bytes > memoryLimit) stop('out-of-memory');
      else if (this.used > timeLimit || waited > timeLimit * MOST_LIMITS_WAITED) stop('timeout');
    }, TICK_MS);
  }

  end(): void {
    clearInterval(this.#timer);
  }
}
