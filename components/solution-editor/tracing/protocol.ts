import type { RunRequest } from '../../maze-solver/judge/javascript/protocol.js';

/** A recording keeps this many steps, from the start. */
export const MOST_STEPS = 500_000;

/** The numbers that are recorded for each step, in order. */
export const FIELD = { site: 0, caller: 1, probes: 2, logs: 3 } as const;
export const FIELDS = Object.keys(FIELD).length;
/** The `caller` of a step that no statement of the student's called. */
export const NO_STEP = -1;

/** Note which statements run. */
export interface RecordOrder {
  kind: 'record';
  sites: number;
  /** For a run that will not end: the milliseconds for which to watch it. */
  patience?: number;
}

/** Take a snapshot at each step from `from` to `to`, and at as many more as is quick. */
export interface InspectOrder {
  kind: 'inspect';
  from: number;
  to: number;
}

export type Order = RecordOrder | InspectOrder;
export type TraceRequest = RunRequest & { order: Order };

export interface Variable {
  readonly name: string;
  readonly text: string;
  /** Where it holds points: their cells, counted along the rows from the top left. */
  readonly cells?: Int32Array;
}

/** The variables in scope before a step. */
export interface Snapshot {
  readonly site: number;
  readonly variables: readonly Variable[];
}

/** What a traced run sends, beside the runtime's own messages. */
export type TraceMessage =
  /** `probers` are pairs: a count of probes, and the step whose probes brought it to that. */
  | { type: 'steps'; steps: Int32Array; probers: number[] }
  | { type: 'loop'; site: number }
  | { type: 'snapshots'; snapshots: Snapshot[] };

/** One call of one of the student's functions. */
export interface Call {
  caller?: Call;
  /** The caller's step that made the call. */
  calledAt: number;
  /** Its own latest step. */
  step: number;
}

/** What instrumented code calls, as the global `__trace`. */
export interface Hooks {
  /** A statement is about to run. If this gives true, `see` is called next. */
  at(site: number, call?: Call): boolean;
  /** Each reader throws if its variable does not exist yet. */
  see(readers: [name: string, read: () => unknown][]): void;
  /** The loop whose every turn passes `site` is about to start. */
  begin(site: number): void;
  enter(): Call | undefined;
  /** A function returns, awaits or yields. */
  leave<Value>(call: Call, value: Value): Value;
  resume<Value>(call: Call, value: Value): Value;
}

/** What a tracer needs of the run that it follows. */
export interface Traced {
  readonly counts: { readonly probes: number; readonly logs: number };
  readonly now: () => number;
  readonly send: (message: TraceMessage) => void;
  /** Ends the run, and throws so that the student's code unwinds. */
  readonly halt: () => never;
}
