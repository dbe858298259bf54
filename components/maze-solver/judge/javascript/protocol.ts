import type { Coordinates } from '../../engine/point.js';
import type { Dialect } from '../outcome.js';
import type { Program } from './program.js';

export const MOST_LOGS = 200;
export const LONGEST_TEXT = 500;

/** What a worker is given. `walls` has the layout of a `Grid`. */
export interface RunRequest {
  program: Program;
  dialect: Dialect;
  width: number;
  height: number;
  walls: Uint8Array;
  start: Coordinates;
  end: Coordinates;
  /** Probes past this many are counted but not recorded. */
  mostProbes: number;
}

/** A worker sends these as it goes, so that a timeout still shows what it did. */
export type RunMessage =
  | { type: 'started' }
  | { type: 'unavailable' }
  | { type: 'log'; text: string }
  | { type: 'unlisted'; text: string }
  | { type: 'probes'; cells: number[]; count: number }
  | { type: 'answer'; answer: unknown }
  | { type: 'no-function' }
  | { type: 'threw'; text: string; line?: number };

export type Send = (message: RunMessage) => void;
