import { Sandbox } from '../../common/sandbox/sandbox.js';
import type { Maze } from '../../maze-solver/engine/maze.js';
import type { Execution } from '../../maze-solver/judge/solution.js';
import { Listener } from '../../maze-solver/judge/javascript/listener.js';
import type { Program } from '../../maze-solver/judge/javascript/program.js';
import type { RunMessage } from '../../maze-solver/judge/javascript/protocol.js';
import type { Dialect } from '../../maze-solver/judge/outcome.js';
import type { Order, Snapshot, TraceMessage } from '../tracing/protocol.js';
import script from '../tracing/worker.js?inline';

/** Instrumented code, and all that is needed to run it the same way again. */
export interface Subject {
  readonly program: Program;
  readonly maze: Maze;
  readonly dialect: Dialect;
  /** Milliseconds. */
  readonly limit: number;
}

/** The page's end of one run of instrumented code. */
export class TracedRun extends Listener {
  readonly batches: Extract<TraceMessage, { type: 'steps' }>[] = [];
  readonly snapshots: Snapshot[] = [];
  /** The site of the loop that did not end. */
  loop?: number;

  constructor({ program, maze, dialect, limit }: Subject, order: Order) {
    super(program, maze, dialect, limit);
    // The board shows the probes of the plain run.
    Object.assign(this.request, { order, mostProbes: 0 });
  }

  override note(message: RunMessage | TraceMessage): Execution | undefined {
    if (message.type === 'steps') this.batches.push(message);
    else if (message.type === 'snapshots') this.snapshots.push(...message.snapshots);
    else if (message.type === 'loop') this.loop = message.site;
    else return super.note(message);
    return undefined;
  }
}

export function tracingSandbox(signal: AbortSignal): Sandbox {
  return new Sandbox(script, signal);
}
