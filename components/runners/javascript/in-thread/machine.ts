import variant from '@jitl/quickjs-wasmfile-release-sync';
import { newQuickJSWASMModuleFromVariant, newVariant } from 'quickjs-emscripten-core';
import type { QuickJSContext, QuickJSHandle, QuickJSSyncVariant } from 'quickjs-emscripten-core';
import type { Spent } from '../../../common/engine/job.js';
import { MEGABYTE } from '../../../common/engine/text.js';
import type { Engine } from '../../engine.js';
import { OUTPUT_LIMIT } from '../../program.js';
import type { Request } from '../create-run.js';
import type { Bridge, Guest } from './guest/bridge.js';
import guestScript from './guest/main.js?inline';
import { isStandard, WORKER_GLOBALS } from './standard.js';

/** A step is a call or a turn of a loop. The usual limit of 2,000 ms makes eight million. */
const STEPS_PER_MS = 4000;
/** QuickJS asks whether to stop once in this many steps. */
const STEPS_PER_INTERRUPT = 10_000;
/** About what it costs to enter QuickJS, as each timer does. */
const STEPS_PER_ENTRY = 200;
const MEMORY_BYTES = 128 * MEGABYTE;
const STACK_BYTES = 4 * MEGABYTE;
/** The build's 5 MB of stack lie here, and hold nothing between runs. */
const UNUSED_STACK = { from: MEGABYTE / 2, to: 5 * MEGABYTE };
const PAGE_BYTES = 65_536;
const JOBS_AT_ONCE = 100;

/** The JSON of a step that is no direction takes no more, with every character escaped. */
const LONGEST_STEP_JSON = 400;

/** The characters that a run may report. It holds even if a program spoils the runtime's own limits. */
function reportRoomFor(request: Request): number {
  return 'walls' in request
    ? MEGABYTE + LONGEST_STEP_JSON * request.walls.length
    : 3 * OUTPUT_LIMIT;
}

type Report = (messages: string) => void;

/** The run under way. */
interface Running {
  readonly report: Report;
  readonly budget: number;
  /** The texts that may be imported or run, by address. */
  readonly texts: Map<string, string>;
  steps: number;
  reportRoom: number;
  spent?: Spent;
}

/** QuickJS, which has no files, network or clock, with the runtime loaded into it. */
export class Machine implements Engine {
  readonly #context: QuickJSContext;
  readonly #memory: Uint8Array;
  readonly #guest: Record<keyof Guest, QuickJSHandle>;
  /** The memory as it is before any run. Putting it back is far quicker than starting again. */
  readonly #fresh: Uint8Array;
  #running: Running = {
    report: () => undefined,
    budget: Infinity,
    texts: new Map(),
    steps: 0,
    reportRoom: 0,
  };

  static async start(wasmModule: WebAssembly.Module): Promise<Machine> {
    // QuickJS's own memory limit does not hold. Pages that are never touched cost nothing.
    const pages = MEMORY_BYTES / PAGE_BYTES;
    const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    const options = { wasmModule, wasmMemory };
    const quickJs = await newQuickJSWASMModuleFromVariant(
      newVariant(variant as unknown as QuickJSSyncVariant, options),
    );
    return new Machine(quickJs.newContext(), wasmMemory);
  }

  private constructor(context: QuickJSContext, memory: WebAssembly.Memory) {
    this.#context = context;
    memory.grow = () => {
      this.#running.spent ??= 'out-of-memory';
      throw new RangeError('The memory is full.');
    };
    context.runtime.setMaxStackSize(STACK_BYTES);
    context.runtime.setInterruptHandler(() => !this.#spend(STEPS_PER_INTERRUPT));
    context.runtime.setModuleLoader((address) => this.#textAt(address));

    context.unwrapResult(context.evalCode(guestScript, 'runtime', { type: 'global' }));
    const connect = context.getProp(context.global, 'connect');
    const workerGlobals = context.newString(WORKER_GLOBALS.join(' '));
    const guest = context.unwrapResult(
      context.callFunction(connect, context.undefined, this.#bridge(), workerGlobals),
    );
    this.#guest = {
      start: context.getProp(guest, 'start'),
      takeTurn: context.getProp(guest, 'takeTurn'),
      flush: context.getProp(guest, 'flush'),
    };

    this.#memory = new Uint8Array(memory.buffer);
    const used = new Int32Array(memory.buffer, 0, MEMORY_BYTES / 32).findLastIndex(Boolean) * 4;
    this.#fresh = this.#memory.slice(0, used + PAGE_BYTES);
  }

  /**
   * Runs until nothing is left to do, and says what ran out, if anything did. No handle needs
   * disposing, since the next run starts from fresh memory.
   */
  run(request: Request, report: Report): Spent | undefined {
    const context = this.#context;
    const { runtime } = context;
    this.#memory.set(this.#fresh.subarray(0, UNUSED_STACK.from));
    this.#memory.set(this.#fresh.subarray(UNUSED_STACK.to), UNUSED_STACK.to);
    const running: Running = {
      report,
      budget: request.limit * STEPS_PER_MS,
      texts: new Map(),
      steps: 0,
      reportRoom: reportRoomFor(request),
    };
    this.#running = running;

    const json = context.newString(JSON.stringify({ ...request, walls: undefined }));
    const walls = 'walls' in request ? request.walls : new Uint8Array();
    this.#call('start', json, context.newArrayBuffer(walls.slice().buffer));
    while (this.#spend(STEPS_PER_ENTRY)) {
      if (runtime.hasPendingJob()) runtime.executePendingJobs(JOBS_AT_ONCE);
      else if (!this.#call('takeTurn')) break;
    }
    this.#running = { ...running, budget: Infinity, spent: undefined };
    this.#call('flush');
    return running.spent ?? this.#running.spent;
  }

  /** Whether it returned `true`. */
  #call(name: keyof Guest, ...values: QuickJSHandle[]): boolean {
    const context = this.#context;
    const result = context.callFunction(this.#guest[name], context.undefined, values);
    return !result.error && context.dump(result.value) === true;
  }

  /** Whether the run may go on. */
  #spend(steps: number): boolean {
    const running = this.#running;
    running.steps += steps;
    if (running.steps > running.budget) running.spent ??= 'out-of-steps';
    return !running.spent;
  }

  #textAt(address: string): string {
    const text = this.#running.texts.get(address);
    if (text === undefined) throw new Error(`“${address}” cannot be imported here`);
    return text;
  }

  #bridge(): QuickJSHandle {
    const context = this.#context;
    const functions = {
      report: (messages) => {
        const running = this.#running;
        running.reportRoom -= context.getNumber(context.getProp(messages, 'length'));
        if (running.reportRoom >= 0) running.report(context.getString(messages));
        else running.spent ??= 'out-of-memory';
      },
      now: () => context.newNumber(this.#running.steps / STEPS_PER_MS),
      spend: (steps) =>
        this.#spend(Math.max(context.getNumber(steps), 0)) ? context.true : context.false,
      addressOf: (text) => {
        const { texts } = this.#running;
        const address = `script-${texts.size}.js`;
        texts.set(address, context.getString(text));
        return context.newString(address);
      },
      runScript: (handle) => {
        const address = context.getString(handle);
        return context.evalCode(this.#textAt(address), address, { type: 'global' });
      },
      isStandard: (address, sourceType) => {
        const text = this.#textAt(context.getString(address));
        const type = context.getString(sourceType) as 'script' | 'module';
        return isStandard(text, type) ? context.true : context.false;
      },
    } satisfies Record<keyof Bridge, (...values: QuickJSHandle[]) => unknown>;
    const bridge = context.newObject();
    for (const [name, each] of Object.entries(functions)) {
      context.setProp(bridge, name, context.newFunction(name, each));
    }
    return bridge;
  }
}
