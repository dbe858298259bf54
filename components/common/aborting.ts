import { errorsFrom, isPuzzleError } from './engine/errors.js';

/** These reach callers as rejections and are never shown, so they are in English alone. */
export const elementError = errorsFrom({
  aborted: 'Stopped by a newer request, a change of input or the removal of the element.',
  'not-ready': 'The element is still loading.',
});

/** Settles as `work` does, or rejects with `aborted` as soon as `signal` aborts. */
export function unlessAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(elementError('aborted'));
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

/** For work that no caller awaits. The element shows its `PuzzleError`s; others are bugs. */
export function unattended(work: Promise<unknown>): void {
  work.catch((error: unknown) => {
    if (!isPuzzleError(error)) throw error;
  });
}
