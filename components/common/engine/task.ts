/**
 * Long work that pauses every few milliseconds, yielding the share of it that is done (0 to 1).
 * A page resumes it between paints; everyone else calls `finish`.
 */
export type Task<Result> = Generator<number, Result, void>;

export function finish<Result>(task: Task<Result>): Result {
  for (;;) {
    const next = task.next();
    if (next.done) return next.value;
  }
}
