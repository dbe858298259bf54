import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { elementError } from './aborting.js';

/** All that a controller needs of its element. */
export type Host = HTMLElement & ReactiveControllerHost;
type View = Window & typeof globalThis;

/** An element's stay in a page: it ends the element's work and listeners when that is over. */
export class Connection implements ReactiveController {
  readonly #host: Host;
  readonly #starters: ((signal: AbortSignal) => void)[] = [];
  #removal = new AbortController();
  /** Listeners and observers belong to one document, so they start again in another. */
  #listening?: { document: Document; stop: AbortController };

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  /** Aborts at the next removal. Work that is asked of a detached element may use it too. */
  get signal(): AbortSignal {
    return this.#removal.signal;
  }

  /** Calls `start` each time that the element enters a document. Its signal aborts on leaving. */
  onOpen(start: (signal: AbortSignal) => void): void {
    this.#starters.push(start);
    if (this.#listening) start(this.#listening.stop.signal);
  }

  /** Keeps an observer at work while the element is in a document, whose window it is given. */
  observe(start: (view: View) => { disconnect(): void }): void {
    this.onOpen((signal) => {
      const observer = start(this.#host.ownerDocument.defaultView ?? window);
      signal.addEventListener('abort', () => observer.disconnect());
    });
  }

  hostConnected(): void {
    const document = this.#host.ownerDocument;
    this.#host.requestUpdate();
    if (this.#listening?.document === document) return;
    this.#listening?.stop.abort();
    const stop = new AbortController();
    this.#listening = { document, stop };
    for (const start of this.#starters) start(stop.signal);
  }

  hostDisconnected(): void {
    // A move in the DOM has reconnected the element by the next microtask, and is no removal.
    queueMicrotask(() => {
      if (this.#host.isConnected || !this.#listening) return;
      const removal = this.#removal;
      const { stop } = this.#listening;
      this.#removal = new AbortController();
      this.#listening = undefined;
      stop.abort();
      removal.abort(elementError('aborted'));
    });
  }
}
