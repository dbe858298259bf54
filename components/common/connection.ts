import type { ReactiveController, ReactiveElement } from 'lit';
import { elementError } from './messages.js';

/** One abort signal that ends all of an element's work when it leaves the page. */
export class Connection implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #starters: ((signal: AbortSignal) => void)[] = [];
  #removal = new AbortController();
  #open = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Aborts at the next removal. Work that is asked of a detached element may use it too. */
  get signal(): AbortSignal {
    return this.#removal.signal;
  }

  /** Calls `start` each time that the element enters a page. */
  onOpen(start: (signal: AbortSignal) => void): void {
    this.#starters.push(start);
  }

  /** Keeps an observer at work while the element is in a page. */
  observe(start: () => { disconnect(): void }): void {
    this.onOpen((signal) => {
      const observer = start();
      signal.addEventListener('abort', () => observer.disconnect());
    });
  }

  hostConnected(): void {
    this.#host.requestUpdate();
    if (this.#open) return;
    this.#open = true;
    for (const start of this.#starters) start(this.signal);
  }

  hostDisconnected(): void {
    // A move in the DOM has reconnected the element by the next microtask, and is no removal.
    queueMicrotask(() => {
      if (this.#host.isConnected || !this.#open) return;
      this.#open = false;
      const removal = this.#removal;
      this.#removal = new AbortController();
      removal.abort(elementError('aborted'));
    });
  }
}
