import type { Phrase } from '../common/engine/template.js';

/** What was given cannot be checked, for a reason that the student can mend. */
export class Refusal extends Error {
  constructor(readonly reason: Phrase) {
    super(reason.code);
  }
}
