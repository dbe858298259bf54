/** One student's work. */
export interface HandIn {
  /** The path, among `files`, of the file that is marked. */
  readonly main: string;
  /** By relative path, with `/` between folders and no `..`. */
  readonly files: ReadonlyMap<string, Uint8Array>;
}

/** What the report feeds to the real element, to show a check. */
export type Replay =
  | { readonly maze: string; readonly route: string }
  | { readonly game: string }
  | { readonly levels: readonly (readonly number[])[] };

export interface Check {
  readonly name: string;
  readonly passed: boolean;
  readonly verdict: string;
  readonly message: string;
  /** Whether it is part of the mark. */
  readonly counts: boolean;
  readonly replay?: Replay;
}

export interface ExerciseJudge {
  /** May be called for several students at once. On abort it rejects, leaving nothing running. */
  mark(handIn: HandIn, signal: AbortSignal): Promise<Check[]>;
  close(): Promise<void>;
}

/** This student cannot be marked, which is never a zero. */
export class UnreadableHandIn extends Error {}

/** The call is wrong or the machine lacks something, so nobody can be marked. */
export class UsageError extends Error {}
