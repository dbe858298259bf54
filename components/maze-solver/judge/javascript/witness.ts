import { LONGEST_TEXT, MOST_LOGS, type Send } from './protocol.js';
import type { Watcher } from './starter.js';

/** JSON would show a Set as `{}`, and a distance of Infinity as `null`. */
function plain(_key: string, part: unknown): unknown {
  if (part instanceof Set || part instanceof Map) return [...part];
  return [undefined, NaN, Infinity, -Infinity].includes(part as number) ? String(part) : part;
}

/** Any value as a console would show it, cut short. */
export function show(value: unknown): string {
  try {
    const isData = typeof value === 'object' && !(value instanceof Error);
    return (isData ? JSON.stringify : String)(value, plain).slice(0, LONGEST_TEXT);
  } catch {
    return Object.prototype.toString.call(value);
  }
}

/** Tells the judge what a solution does, within limits that a runaway cannot pass. */
export class Witness implements Watcher {
  readonly #send: Send;
  readonly #mostProbes: number;
  readonly #members = new Set<string>();
  #cells: number[] = [];
  #probes = 0;
  #nextFlush = 1;
  #logs = 0;

  constructor(send: Send, mostProbes: number) {
    this.#send = send;
    this.#mostProbes = mostProbes;
  }

  onProbe(cell: number): void {
    if (++this.#probes <= this.#mostProbes) this.#cells.push(cell);
    if (this.#probes >= this.#nextFlush) this.flush();
  }

  onUnlisted(member: string): void {
    if (this.#members.has(member)) return;
    this.#members.add(member);
    this.#send({ type: 'unlisted', text: member });
  }

  readonly log = (...values: unknown[]): void => {
    if (++this.#logs > MOST_LOGS) return;
    this.#send({ type: 'log', text: this.#logs < MOST_LOGS ? values.map(show).join(' ') : '…' });
  };

  /** Batches grow with the count, so there are few of them and a timeout loses only the last tenth. */
  flush(): void {
    this.#send({ type: 'probes', cells: this.#cells, count: this.#probes });
    this.#cells = [];
    this.#nextFlush = this.#probes * 1.1;
  }
}
