import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import { BrickGame } from 'puzzle-elements/brick-ball/engine';
import { formatNumber, t } from '../site/language.js';
import { whenNear } from '../site/page.js';
import { binScores, type Bin } from './bins.js';
import { CaseElement } from './case-element.js';

const SEEDS = 10_000;
const SLICE_MS = 10;

/** The scores of many seeds. The visitor's own is placed among them once its game has ended. */
@customElement('score-histogram')
export class ScoreHistogram extends CaseElement {
  #scores: number[] = [];
  /** The settings that the scores are for. */
  #settings = '';
  #isNear = false;
  #timer?: number;

  protected override firstUpdated(): void {
    whenNear(this, () => {
      this.#isNear = true;
      this.requestUpdate();
    });
  }

  /** Long games take minutes in all, so the chart grows by a slice in each update. */
  protected override willUpdate(): void {
    const { length, rounds, refill } = this.story.games.brick.element;
    const settings = [length, rounds, refill].join();
    if (settings !== this.#settings) this.#scores = [];
    this.#settings = settings;
    if (!this.#isNear) return;
    const scores = this.#scores;
    const deadline = performance.now() + SLICE_MS;
    while (scores.length < SEEDS && performance.now() < deadline) {
      scores.push(new BrickGame({ length, rounds, refill, seed: scores.length }).result.score);
    }
    clearTimeout(this.#timer);
    if (scores.length < SEEDS) this.#timer = setTimeout(() => this.requestUpdate(), SLICE_MS);
  }

  #caption(score?: number): string {
    const scores = this.#scores;
    if (scores.length < SEEDS) return t('odds-counting', { count: scores.length, total: SEEDS });
    const mean = Math.round((scores.reduce((sum, other) => sum + other) / SEEDS) * 100) / 100;
    if (score === undefined) return t('odds-unplayed', { mean, total: SEEDS });
    const percent = Math.floor((scores.filter((other) => other < score).length / SEEDS) * 100);
    return t('odds-place', { score, mean, total: SEEDS, percent });
  }

  protected override render() {
    const { result } = this.story.games.brick.element;
    const mine = this.story.isFinished('brick') ? result?.score : undefined;
    const bins = this.#scores.length > 0 ? binScores(this.#scores, mine) : [];
    const tallest = Math.max(...bins.map(({ count }) => count));
    const renderBar = ({ from, to, count }: Bin) => {
      const score = [...new Set([from, to])].map(formatNumber).join('–');
      return html`<div
        class=${mine !== undefined && from <= mine && mine <= to ? 'mine' : ''}
        title=${t('odds-bar', { score, count })}
        style=${styleMap({ height: `${(count / tallest) * 100}%` })}
      ></div>`;
    };
    // Three labels fit a phone, however long the numbers are.
    const [lowest, highest] = [bins.at(0)?.from ?? 0, bins.at(-1)?.to ?? 0];
    const labels = [lowest, Math.round(lowest + highest) / 2, highest].map(formatNumber);
    return html`<figure>
      <div class="bars" aria-hidden="true">${bins.map(renderBar)}</div>
      <div class="axis muted" aria-hidden="true">
        ${bins.length > 0 ? labels.map((label) => html`<span>${label}</span>`) : nothing}
      </div>
      <figcaption>${this.#caption(mine)}</figcaption>
    </figure>`;
  }
}
