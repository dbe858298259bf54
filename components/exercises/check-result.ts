import { say, type Texts, type Tongue, type Wording } from './wording.js';

/** What one check came to, in no human language. */
export interface CheckResult<Shown = unknown> {
  readonly name: Wording;
  readonly passed: boolean;
  readonly verdict: string;
  /** Whether it is part of the mark. */
  readonly counts: boolean;
  /** What was expected and what came, a sentence each. */
  readonly sentences: readonly Wording[];
  /** The likely cause of a failure. */
  readonly hint?: Wording;
  /** Why the program gave no answer at all, if it gave none. */
  readonly noAnswer?: Wording;
  /** What the exercise's element is fed, to show it. */
  readonly replay?: Shown;
}

/** A result's name and message, for whoever shows it. */
export function wordResult(result: CheckResult, texts: Texts, tongue: Tongue) {
  const words = (wording: Wording) => say(wording, texts, tongue);
  const message = result.sentences.map(words).join(' ');
  return {
    name: words(result.name),
    message: result.hint ? `${message}\n${words(result.hint)}` : message,
  };
}
