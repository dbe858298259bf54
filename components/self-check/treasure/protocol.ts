// What the students' page and the frame that plays a hand-in say to each other.
import type { HandIn } from '../../runners/hand-in.js';
import type { Seen } from '../../runners/page.js';

/** The first message, which brings the port for the rest. */
export interface Opening {
  readonly handIn: HandIn;
  readonly given: Readonly<Record<string, string>>;
  /** Milliseconds for which a loop may keep the page busy. */
  readonly loopLimit: number;
}

/** What the frame does when asked. */
export interface Guest {
  load(): Promise<void>;
  /** Whether the page has asked for no file since the last call. */
  isAtRest(): boolean;
  moveTo(x: number, y: number): void;
  /** Runs what waits for the next animation frame. */
  paint(): void;
  look(ids: readonly string[]): (Seen | null)[];
  covers(id: string, x: number, y: number): boolean;
}

export interface Request {
  readonly method: keyof Guest;
  readonly args: readonly unknown[];
}

export const MISHAPS = ['page-threw', 'page-lacks-file', 'page-lacks-internet'] as const;

export type Report =
  | { type: 'answer'; value: unknown }
  | { type: 'mishap'; code: (typeof MISHAPS)[number]; detail: string }
  | { type: 'hung' }
  | { type: 'lost' };

export type Send = (report: Report) => void;
