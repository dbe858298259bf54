import type { Maze } from '../engine/maze.js';
import type { Trace } from '../engine/search/recorder.js';
import type { Program } from './javascript/program.js';
import type { Finding } from './messages.js';
import type { Dialect } from './outcome.js';

/** Something that a program was seen to do, from which a hint or a note may follow. */
export type Sign =
  | 'async'
  | 'unexported'
  | 'unimported'
  /** It had nothing left to do but wait for a promise. */
  | 'waiting'
  /** It was still probing in the second half of its time. */
  | 'probed-late'
  | 'probed-no-point'
  | 'looked-up-point'
  | `answer-${'missing' | 'string' | 'collection' | 'wrapped' | 'points' | 'words' | 'gap'}`;

/** What a program was seen to do. */
export interface Observations {
  readonly logs: readonly string[];
  /** The members that it used and the statement does not list. */
  readonly unlisted: readonly string[];
  /** Its calls of `isBlocked`. */
  readonly probes: number;
  /** The cells that those calls asked about. */
  readonly trace?: Trace;
  /** The cell that was asked about most. */
  readonly busiest?: { readonly cell: number; readonly count: number };
  readonly signs?: ReadonlySet<Sign>;
}

/** A program's answer, or why there is none. */
export interface Execution {
  readonly answer?: unknown;
  readonly failure?: Finding;
  readonly observations?: Observations;
}

/**
 * Runs a program once, from fresh state, and judges nothing. `share` is how much of its time limit
 * the program may have: 1, or a tenth once it has shown itself to be a runaway.
 */
export type Executor = (
  program: Program,
  maze: Maze,
  dialect: Dialect,
  share: number,
) => Promise<Execution>;
