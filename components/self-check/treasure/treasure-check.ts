import { html } from 'lit';
import type { ClassFile } from '../../classroom/roster/class-file.js';
import type { CheckResult } from '../../exercises/check-result.js';
import { timeLimitFor } from '../../exercises/exercise.js';
import { CHECKS } from '../../exercises/treasure/checks.js';
import { treasure } from '../../exercises/treasure/index.js';
import { checkPage, type TreasureExhibit } from '../../exercises/treasure/judge.js';
import type { HandIn } from '../../runners/hand-in.js';
import { PageFault } from '../../runners/page.js';
import { webPage } from '../../runners/web-page/index.js';
import { PRACTICE_SEED } from '../practice-seed.js';
import { SelfCheck, type Checking } from '../self-check.js';
import type { Words } from '../texts.js';
import { FramePage, pause, type Visit } from './frame-page.js';
import { Screen } from './screen.js';

type Result = CheckResult<TreasureExhibit>;

const LONGEST_REPLAY_MS = 4000;
const SLOWEST_MOVE_MS = 500;

/** Plays the treasure's checks on a student's page, where they can watch. */
export class TreasureCheck extends SelfCheck<TreasureExhibit> {
  protected readonly exercise = treasure;
  protected readonly checkNames = CHECKS.map(({ name }) => ({ code: name }));

  readonly #screen = new Screen();
  readonly #failures = new WeakMap<Result, Visit & { handIn: HandIn }>();

  /** The page is shown until `signal` aborts. */
  #pageOf(handIn: HandIn, signal: AbortSignal): FramePage {
    signal.addEventListener('abort', () => this.#screen.clear());
    const timeLimit = timeLimitFor(treasure, webPage, this.assignment);
    return new FramePage(handIn, this.#screen, { timeLimit, signal });
  }

  protected async *checkFiles(
    files: readonly ClassFile[],
    signal: AbortSignal,
  ): Checking<TreasureExhibit> {
    const { handIn, note } = await this.open(files, [webPage]);
    let results: Result[] = [];
    yield { subject: () => handIn.main, note, results };

    const page = this.#pageOf(handIn, signal);
    for await (const result of checkPage(page, PRACTICE_SEED)) {
      if (result.replay) this.#failures.set(result, { ...page.visit, handIn });
      const hasHung = result.verdict === 'timeout';
      if (hasHung) this.#screen.clear();
      results = [...results, hasHung ? { ...result, replay: undefined } : result];
      yield { results };
    }
  }

  /** Makes the check's moves again, slowly, and leaves the page as it was when it failed. */
  protected async replay(result: Result, signal: AbortSignal): Promise<void> {
    const failure = this.#failures.get(result);
    if (!failure) return;
    const { handIn, given, moves } = failure;
    const page = this.#pageOf(handIn, signal);
    try {
      await page.load(given);
      await page.rest();
      for (const { x, y } of moves) {
        await pause(Math.min(SLOWEST_MOVE_MS, LONGEST_REPLAY_MS / moves.length));
        await page.moveTo(x, y);
      }
    } catch (error) {
      if (!(error instanceof PageFault)) throw error;
      this.#screen.clear();
    }
  }

  protected override firstUpdated(): void {
    this.#screen.fitInto(this.renderRoot.querySelector('.screen') as Element);
  }

  protected renderStage(t: Words) {
    this.#screen.title = t('your-page');
    return html`<figure class="stage">
      <figcaption class="muted">${this.replayCaption(t) ?? t('your-page')}</figcaption>
      <div class="screen">
        <p class="muted">${t('page-to-come')}</p>
        ${this.#screen.viewport}
      </div>
    </figure>`;
  }
}
