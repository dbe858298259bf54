import type { ReactiveController } from 'lit';
import type { Connection, Host } from './connection.js';
import { isPuzzleError, type PuzzleError } from './engine/errors.js';

/** A value that takes time to get. It is asked for again if a removal has stopped it. */
export type Later<Value> = (signal: AbortSignal) => Promise<Value>;

interface Pending<Value> {
  later: Later<Value>;
  take: (value: Value) => void;
  started?: { stop: AbortController; done: Promise<void> };
}

/**
 * Gets one value at a time, at once or later. A later one starts in the element's update, or when
 * someone waits for it, so `load` itself never fetches.
 */
export class Loader<Value extends object> implements ReactiveController {
  /** Why the latest load failed. */
  error?: PuzzleError;

  readonly #host: Host;
  readonly #connection: Connection;
  #pending?: Pending<Value>;

  constructor(host: Host, connection: Connection) {
    this.#host = host;
    this.#connection = connection;
    host.addController(this);
  }

  get loading(): boolean {
    return Boolean(this.#pending);
  }

  /** Takes the place of any load under way. `get` may throw a `PuzzleError`. */
  load(get: () => Value | Later<Value>, take: (value: Value) => void): void {
    this.#pending?.started?.stop.abort();
    this.#pending = undefined;
    this.error = undefined;
    this.#host.requestUpdate();
    try {
      const got = get();
      if (typeof got === 'function') this.#pending = { later: got, take };
      else take(got);
    } catch (error) {
      if (!isPuzzleError(error)) throw error;
      this.error = error;
    }
  }

  /** Waits for the load under way to end or be replaced. Rejects if the element is removed. */
  async wait(): Promise<void> {
    const { signal } = this.#connection;
    await this.#start();
    signal.throwIfAborted();
  }

  hostUpdate(): void {
    void this.#start();
  }

  #start(): Promise<void> | undefined {
    const pending = this.#pending;
    if (!pending || pending.started) return pending?.started?.done;
    const stop = new AbortController();
    const signal = AbortSignal.any([stop.signal, this.#connection.signal]);
    const end = (get: () => Value) => {
      pending.started = undefined;
      if (signal.aborted) this.#host.requestUpdate();
      else this.load(get, pending.take);
    };
    const done = pending.later(signal).then(
      (value) => end(() => value),
      (error: unknown) =>
        end(() => {
          throw error;
        }),
    );
    pending.started = { stop, done };
    return done;
  }
}
