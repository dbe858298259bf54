import { html, nothing, render } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { BrickGame } from 'puzzle-elements/brick-ball/engine';
import { drawInEachLanguage, formatNumber, t } from '../language.js';
import { byId, games, whenNear } from '../page.js';
import { binScores, type Bin } from './bins.js';

const SEEDS = 10_000;
const SLICE_MS = 10;
const MOST_LABELS = 7;

let scores: number[] = [];
let settings = '';
let timer: number | undefined;
let isNear = false;

/** Long games take minutes in all, so the chart grows a slice at a time. */
function playMore(): void {
  const { length, rounds, refill } = games.brick;
  const deadline = performance.now() + SLICE_MS;
  while (scores.length < SEEDS && performance.now() < deadline) {
    scores.push(new BrickGame({ length, rounds, refill, seed: scores.length }).result.score);
  }
  if (scores.length < SEEDS) timer = setTimeout(playMore, SLICE_MS);
  draw();
}

function captionFor(score: number): string {
  if (scores.length < SEEDS) return t('odds-counting', { count: scores.length, total: SEEDS });
  const beaten = scores.filter((other) => other < score).length;
  const mean = Math.round((scores.reduce((sum, other) => sum + other) / SEEDS) * 100) / 100;
  return t('odds-place', {
    score,
    mean,
    total: SEEDS,
    percent: Math.floor((beaten / SEEDS) * 100),
  });
}

function renderChart(mine: number) {
  const bins = binScores(scores, mine);
  const tallest = Math.max(1, ...bins.map(({ count }) => count));
  const labelled = Math.ceil(bins.length / MOST_LABELS);
  const renderBar = ({ from, to, count }: Bin) => {
    const score = [...new Set([from, to])].map(formatNumber).join('–');
    return html`<div
      class=${from <= mine && mine <= to ? 'mine' : ''}
      title=${t('odds-bar', { score, count })}
      style=${styleMap({ height: `${(count / tallest) * 100}%` })}
    ></div>`;
  };
  const renderLabel = ({ from }: Bin, index: number) =>
    html`<span>${index % labelled === labelled >> 1 ? formatNumber(from) : nothing}</span>`;
  return html`<figure>
    <div class="bars" aria-hidden="true">${bins.map(renderBar)}</div>
    <div class="axis muted" aria-hidden="true">${bins.map(renderLabel)}</div>
    <figcaption>${captionFor(mine)}</figcaption>
  </figure>`;
}

function draw(): void {
  const { result } = games.brick;
  render(result ? renderChart(result.score) : nothing, byId('histogram'));
}

/** Call it after brick-ball's settings may have changed. */
export function updateHistogram(): void {
  const { length, rounds, refill } = games.brick;
  const latest = [length, rounds, refill].join();
  if (!isNear || latest === settings) {
    draw();
    return;
  }
  settings = latest;
  scores = [];
  clearTimeout(timer);
  playMore();
}

export function startHistogram(): void {
  drawInEachLanguage(draw);
  whenNear(byId('histogram'), () => {
    isNear = true;
    updateHistogram();
  });
}
