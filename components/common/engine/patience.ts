const RUNAWAY_SHARE = 0.1;
/** A program that is only slow keeps this many times what its slowest answer took. */
const SLOWEST_ANSWERS = 3;
/** A wrong reading may hang where the right one is only slow, so a second has the whole limit too. */
const MOST_READINGS_WAITED_FOR = 2;

/**
 * The one rule for runaways, in every exercise and language: once a program has run into a limit,
 * each later run has a tenth of the time. Code that can be read in several ways names the reading.
 */
export class Patience {
  readonly #runaways = new Set<string>();
  #slowest = 0;

  /** How much of the time limit the next run may have. */
  share(reading = ''): number {
    const runaways = this.#runaways;
    if (!runaways.has(reading) && runaways.size < MOST_READINGS_WAITED_FOR) return 1;
    return Math.min(1, Math.max(RUNAWAY_SHARE, SLOWEST_ANSWERS * this.#slowest));
  }

  noteRunaway(reading = ''): void {
    this.#runaways.add(reading);
  }

  /** `used` is the share of the whole limit that the run took, where that is measured. */
  noteAnswer(used = 0): void {
    this.#slowest = Math.max(this.#slowest, used);
  }
}
