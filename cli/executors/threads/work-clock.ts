const TICK_MS = 25;

interface Alarm {
  left: number;
  readonly ring: () => void;
}

/**
 * Measures work by processor time, which a busy machine does not use up. Node has no such clock
 * for one thread, so the process's time is shared among the threads that are at work.
 */
export class WorkClock {
  readonly #alarms = new Set<Alarm>();

  constructor() {
    let before = process.cpuUsage();
    setInterval(() => {
      const { user, system } = process.cpuUsage(before);
      before = process.cpuUsage();
      // No thread can work for longer than the tick lasted.
      const each = Math.min((user + system) / 1000 / this.#alarms.size, TICK_MS);
      for (const alarm of this.#alarms) {
        alarm.left -= each;
        if (alarm.left < 0) alarm.ring();
      }
    }, TICK_MS).unref();
  }

  /** Gives the function that cancels it. */
  setAlarm(ring: () => void, milliseconds: number): () => void {
    const alarm = { left: milliseconds, ring };
    this.#alarms.add(alarm);
    return () => void this.#alarms.delete(alarm);
  }
}
