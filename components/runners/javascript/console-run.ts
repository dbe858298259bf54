// Runs a whole program, which reads with `prompt()` and prints with `console.log`, in a JavaScript
// engine that is thrown away afterwards.
import { Random } from '../../common/engine/random.js';
import type { Program } from '../../maze-solver/judge/javascript/program.js';
import { takeChanceFrom } from '../../maze-solver/judge/javascript/runtime/chance.js';
import { createConsole } from '../../maze-solver/judge/javascript/runtime/console.js';
import type { RunHost } from '../../maze-solver/judge/javascript/runtime/index.js';
import { show } from '../../maze-solver/judge/javascript/runtime/show.js';
import { useChromesSort } from '../../maze-solver/judge/javascript/runtime/sort.js';
import { Timers } from '../../maze-solver/judge/javascript/runtime/timers.js';

export interface ConsoleRequest {
  program: Pick<Program, 'source' | 'isModule'>;
  input: string;
  /** Milliseconds, on the host's clock. */
  limit: number;
}

export type ConsoleMessage =
  | { type: 'started' }
  | { type: 'print'; text: string }
  | { type: 'lacks'; name: string }
  | { type: 'ended' }
  | { type: 'threw'; text: string; line?: number }
  | { type: 'timeout' };

/** Output is sent in pieces of this length, since a message for each line would cost more than the line. */
const PIECE = 16_384;
/** Reading the clock costs more than a turn of a loop does. */
const TURNS_PER_CLOCK = 256;

export class ConsoleRun {
  /** The program's own, as stack traces give it. */
  readonly address: string;

  readonly #request: ConsoleRequest;
  readonly #host: RunHost;
  readonly #send: (message: ConsoleMessage) => void;
  readonly #timers: Timers;
  #unsent = '';
  #turns = 0;
  #deadline = Infinity;
  #isLoaded = false;
  #isOver = false;

  constructor(request: ConsoleRequest, host: RunHost) {
    this.#request = request;
    this.#host = host;
    this.#send = host.send as (message: ConsoleMessage) => void;
    this.address = host.addressOf(request.program.source);
    this.#timers = new Timers({
      nextTurn: host.nextTurn,
      isOver: () => this.#isOver,
      onError: (error) => this.fail(error),
      onIdle: () => this.#isLoaded && this.#end({ type: 'ended' }),
    });

    const lines = request.input.trimEnd().split('\n');
    // The same input gives the same dice, in a page and in the command.
    const random = new Random(request.input);
    takeChanceFrom(() => random.next());
    useChromesSort();
    Object.assign(globalThis, this.#timers.globals, {
      window: globalThis,
      prompt: () => lines.shift() ?? null,
      alert: (text: unknown) => this.#print(String(text)),
      // A program may gather a whole game, and print it in one call.
      console: createConsole((text) => this.#print(text()), host.now, Infinity),
      __tick: () => this.#tick(),
    });
  }

  /** Sends `started`, and in the end how the program ended. It never rejects. */
  async start(): Promise<void> {
    const host = this.#host;
    this.#send({ type: 'started' });
    this.#deadline = host.now() + this.#request.limit;
    try {
      if (this.#request.program.isModule) await host.importModule(this.address);
      else host.runScript(this.address);
      this.#isLoaded = true;
      this.#timers.wake();
    } catch (error) {
      if (this.#lineOf(error) || !host.locate?.(error)) this.fail(error);
    }
  }

  fail(error: unknown, line?: number): void {
    this.#end({ type: 'threw', text: show(error), line: this.#lineOf(error) ?? line });
  }

  noteRejection(reason: unknown): void {
    this.fail(reason);
  }

  /** Sends what has been printed. A host that stops the run itself calls it last. */
  flush(): void {
    if (this.#unsent) this.#send({ type: 'print', text: this.#unsent });
    this.#unsent = '';
  }

  #print(line: string): void {
    if (this.#isOver) return;
    this.#unsent += `${line}\n`;
    if (this.#unsent.length >= PIECE) this.flush();
  }

  #tick(): true {
    if (++this.#turns % TURNS_PER_CLOCK) return true;
    if (this.#host.now() > this.#deadline) this.#end({ type: 'timeout' });
    if (this.#isOver) throw new Error('The run is over.');
    return true;
  }

  /** Only the first ending counts. */
  #end(message: ConsoleMessage): void {
    if (this.#isOver) return;
    this.#isOver = true;
    this.flush();
    this.#send(message);
  }

  #lineOf(error: unknown): number | undefined {
    const stack = String((error as Error | null)?.stack);
    return parseInt(stack.split(`${this.address}:`)[1]) || undefined;
  }
}
