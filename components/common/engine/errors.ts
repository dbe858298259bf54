import { fill, type Params } from './template.js';

/** Bad input, or work that could not be done. `code` is stable; `message` may be reworded. */
export class PuzzleError extends Error {
  override readonly name = 'PuzzleError';

  constructor(
    readonly code: string,
    readonly params: Params,
    message: string,
  ) {
    super(message);
  }
}

/** Goes by name, since the error may come from a second copy of the bundle. */
export function isPuzzleError(value: unknown): value is PuzzleError {
  return (value as Error | null)?.name === 'PuzzleError';
}

/** Makes the function that builds the errors of one English message table. */
export function errorsFrom<Code extends string>(messages: Record<Code, string>) {
  return (code: Code, params: Params = {}) =>
    new PuzzleError(code, params, fill(messages[code], params));
}

/** Any value, short enough to quote in a message. */
export function excerpt(value: unknown, limit = 40): string {
  let text: string;
  try {
    // eslint-disable-next-line @typescript-eslint/no-base-to-string -- It is no object by then.
    text = typeof value === 'object' ? JSON.stringify(value) : String(value);
  } catch {
    text = typeof value;
  }
  return text.length > limit ? `${text.slice(0, limit)}…` : text;
}
