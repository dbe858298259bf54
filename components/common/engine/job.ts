/** What a worker that counts its work, and has no clock, ran out of. */
export type Spent = 'out-of-steps' | 'out-of-memory';

/**
 * One run of a student's code in a worker, as its language sees it from outside. An executor posts
 * the request, passes on the messages and keeps the time, and understands none of them.
 */
export interface Job<Result, Message = never> {
  /** `limit` is in milliseconds. */
  readonly request: { readonly limit: number };
  /** Whether it has heard enough, though the worker is still at work. */
  readonly isCutShort?: boolean;
  /** Gives the result if this message ends the run. */
  note(message: Message): Result | undefined;
  /** The result of a run that was stopped at a limit. */
  ranOut(spent?: Spent): Result;
  /** The result of a run that broke its worker. */
  threw(text: string): Result;
}

/** Does a job in a worker that starts from fresh state. */
export type RunJob = <Result>(job: Job<Result>) => Promise<Result>;
