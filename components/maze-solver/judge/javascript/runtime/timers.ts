type Callback = (...values: unknown[]) => unknown;

interface Timer {
  readonly id: number;
  readonly fire: () => unknown;
  readonly interval?: number;
  due: number;
}

interface Options {
  /** Calls back once all promise jobs have run. */
  nextTurn: (callback: () => void) => void;
  /** No timer fires once the run has ended. */
  isOver: () => boolean;
  onError: (error: unknown) => void;
  /** No timer is left to fire. */
  onIdle: () => void;
}

const FRAME_MS = 16;

/** Timers that fire in their true order, but without waiting: a pause for show costs no time. */
export class Timers {
  #timers: Timer[] = [];
  #time = 0;
  #lastId = 0;
  #isTurning = false;
  readonly #options: Options;

  constructor(options: Options) {
    this.#options = options;
  }

  get globals() {
    const clear = (id: unknown) => {
      this.#timers = this.#timers.filter((timer) => timer.id !== id);
    };
    return {
      setTimeout: (callback: Callback, delay?: unknown, ...values: unknown[]) =>
        this.add(() => callback(...values), delay),
      setInterval: (callback: Callback, delay?: unknown, ...values: unknown[]) =>
        this.add(() => callback(...values), delay, true),
      requestAnimationFrame: (callback: Callback) => this.add(() => callback(this.#time), FRAME_MS),
      clearTimeout: clear,
      clearInterval: clear,
      cancelAnimationFrame: clear,
    };
  }

  add(fire: () => unknown, delay: unknown, repeats = false): number {
    const wait = Math.max(Number(delay) || 0, repeats ? 1 : 0);
    const id = ++this.#lastId;
    this.#timers.push({ id, fire, due: this.#time + wait, interval: repeats ? wait : undefined });
    this.wake();
    return id;
  }

  /** Has the next timer fire, or else `onIdle` called. */
  wake(): void {
    if (this.#isTurning) return;
    this.#isTurning = true;
    this.#options.nextTurn(() => {
      this.#isTurning = false;
      if (this.#options.isOver()) return;
      if (this.#timers.length) this.#fireNext();
      else this.#options.onIdle();
    });
  }

  #fireNext(): void {
    const next = this.#timers.reduce((first, timer) => (timer.due < first.due ? timer : first));
    this.#time = next.due;
    if (next.interval) next.due += next.interval;
    else this.#timers.splice(this.#timers.indexOf(next), 1);
    this.wake();
    try {
      next.fire();
    } catch (error) {
      this.#options.onError(error);
    }
  }
}
