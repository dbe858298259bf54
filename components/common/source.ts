import { isPuzzleError, type PuzzleError } from './engine/errors.js';
import { elementError } from './messages.js';
import type { PuzzleElement } from './puzzle-element.js';

/** A load that takes time. It may be started again after a removal has stopped it. */
export type Job<Value> = (signal: AbortSignal) => Promise<Value>;
export type Load<Value> = () => Value | Job<Value>;

type SourceHost = Pick<PuzzleElement, 'connection' | 'inputs' | 'isConnected' | 'requestUpdate'>;

interface SourceOptions<Value> {
  /** All that the value depends on; a change in any of it calls `load`. */
  key(): unknown[];
  load: Load<Value>;
  same(a: Value, b: Value): boolean;
  /** Called when a load gives a value that differs from the present one. */
  onValue(value: Value, previous?: Value): void;
}

/**
 * Derives an element's game from its inputs. It does so when asked, not when an input is set, so
 * that inputs may be set in any order. The last good value outlives a load that fails.
 */
export class Source<Value extends object> {
  readonly #host: SourceHost;
  readonly #options: SourceOptions<Value>;
  #key?: unknown[];
  #value?: Value;
  #error?: PuzzleError;
  #job?: Job<Value>;
  #run?: { stop: AbortController; done: Promise<void> };

  constructor(host: SourceHost, options: SourceOptions<Value>) {
    this.#host = host;
    this.#options = options;
  }

  get value(): Value | undefined {
    this.refresh();
    return this.#value;
  }

  get error(): PuzzleError | undefined {
    this.refresh();
    return this.#error;
  }

  get loading(): boolean {
    this.refresh();
    return Boolean(this.#job);
  }

  /** The value. Without one it throws the reason why. */
  require(): Value {
    const { value } = this;
    if (value) return value;
    throw this.#error ?? elementError('not-ready');
  }

  refresh(): void {
    const key = this.#options.key();
    if (!this.#key?.every((part, index) => part === key[index])) {
      this.replace(() => {
        const fault = key.find(isPuzzleError);
        if (fault) throw fault;
        return this.#options.load();
      });
    }
    if (this.#host.isConnected) void this.#start();
  }

  /** Takes the value from `load` until an input changes. */
  replace(load: Load<Value>): void {
    this.#key = this.#options.key();
    this.#run?.stop.abort();
    this.#run = undefined;
    this.#settle(load);
  }

  /** Waits until nothing is loading. Rejects if the element is removed meanwhile. */
  async settled(): Promise<void> {
    const { signal } = this.#host.connection;
    while (this.loading) {
      await this.#start();
      signal.throwIfAborted();
    }
  }

  #settle(load: Load<Value>): void {
    this.#job = this.#error = undefined;
    this.#host.requestUpdate();
    try {
      const loaded = load();
      const previous = this.#value;
      if (typeof loaded === 'function') this.#job = loaded;
      else if (!previous || !this.#options.same(previous, loaded)) {
        this.#value = loaded;
        this.#options.onValue(loaded, previous);
      }
    } catch (error) {
      if (!isPuzzleError(error)) throw error;
      this.#error = error;
    }
  }

  #start(): Promise<void> | undefined {
    if (this.#job && !this.#run) {
      const stop = new AbortController();
      const signal = AbortSignal.any([stop.signal, this.#host.connection.signal]);
      const finish = (load: Load<Value>) => {
        if (this.#run?.stop === stop) this.#run = undefined;
        if (signal.aborted) this.#host.requestUpdate();
        else this.#settle(load);
      };
      const done = this.#job(signal).then(
        (value) => finish(() => value),
        (error: unknown) =>
          finish(() => {
            throw error;
          }),
      );
      this.#run = { stop, done };
    }
    return this.#run?.done;
  }
}
