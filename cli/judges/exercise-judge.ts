import type { Check } from '../../components/classroom/report/marks.js';
import type { HandIn } from '../../components/classroom/roster/hand-in.js';

export type { Check, HandIn };

export interface ExerciseJudge {
  /** May be called for several students at once. On abort it rejects, leaving nothing running. */
  mark(handIn: HandIn, signal: AbortSignal): Promise<Check[]>;
  close(): Promise<void>;
}

/** This student cannot be marked, which is never a zero. */
export class UnreadableHandIn extends Error {}

/** The call is wrong or the machine lacks something, so nobody can be marked. */
export class UsageError extends Error {}
