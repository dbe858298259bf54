import { html, nothing, render } from 'lit';
import { MazeSolver, type Outcome } from 'puzzle-elements';
import { ALGORITHMS, generateMaze, isPuzzleError } from 'puzzle-elements/maze-solver/engine';
import { readAddress, writeAddress } from '../address.js';
import { drawInEachLanguage, isPersian, t } from '../language.js';
import { byId, whenNear } from '../page.js';

const STEPS_PER_SECOND = 70;

interface Lane {
  board: MazeSolver;
  outcome?: Outcome;
}

let lanes: Lane[] = [];
let position = 0;
let frameRequest = 0;

const visitsOf = ({ outcome }: Lane) => outcome?.visited ?? 0;
const raceLength = () => Math.max(0, ...lanes.map(({ board }) => board.duration));

/** One clock seeks all the boards, so that they keep in step even when some are off screen. */
function seek(step: number): void {
  position = Math.min(step, raceLength());
  for (const { board } of lanes) board.seek(position);
  draw();
}

function stopAt(step: number): void {
  cancelAnimationFrame(frameRequest);
  seek(step);
}

function start(): void {
  const began = performance.now();
  const tick = (now: number) => {
    seek(Math.max(0, Math.floor(((now - began) / 1000) * STEPS_PER_SECOND)));
    if (position < raceLength()) frameRequest = requestAnimationFrame(tick);
  };
  stopAt(0);
  frameRequest = requestAnimationFrame(tick);
}

async function prepare(seed: string): Promise<void> {
  const open = generateMaze({ cols: 33, rows: 21, seed, generator: 'kruskal', braid: 0.6 });
  // From the middle, a search has every way to go wrong.
  const maze = open.withEnds({ x: 9, y: 11 });
  const solve = async (lane: Lane) => {
    lane.board.maze = maze;
    lane.outcome = await lane.board.solve();
    lane.board.reset();
  };
  stopAt(0);
  await Promise.all(lanes.map(solve)).catch((error: unknown) => {
    // A newer maze has taken this one's place.
    if (!isPuzzleError(error)) throw error;
  });
  draw();
}

function anotherMaze(): void {
  const seed = String(Math.floor(Math.random() * 1e6));
  writeAddress({ 'race.seed': seed });
  void prepare(seed);
}

function renderLane(lane: Lane) {
  const { board, outcome } = lane;
  const visited = Math.min(position, visitsOf(lane));
  const finished = outcome && position >= visitsOf(lane);
  const ahead = lanes.filter((other) => other.outcome?.passed && visitsOf(other) < visitsOf(lane));
  const place = finished && outcome.passed ? ahead.length + 1 : 0;
  const report = place ? 'race-route' : finished ? 'race-lost' : 'race-visited';
  const { en, fa } = MazeSolver.strings;
  return html`<figure class=${place === 1 ? 'first' : ''}>
    ${board}
    <figcaption>
      <b>${(isPersian() ? fa : en)?.[board.algorithm]}</b>
      <span class="place">${place ? t('race-place', { place }) : nothing}</span>
      <span class="muted">${t(report, { visited, moves: outcome?.route.length ?? 0 })}</span>
    </figcaption>
  </figure>`;
}

function draw(): void {
  const scrub = ({ target }: Event) => stopAt(Number((target as HTMLInputElement).value));
  const view = html`<div class="actions">
      <button class="primary" @click=${start}>${t('race')}</button>
      <button @click=${anotherMaze}>${t('race-maze')}</button>
      <input
        type="range"
        aria-label=${t('race-position')}
        max=${raceLength()}
        .value=${String(position)}
        @input=${scrub}
      />
    </div>
    <div class="lanes">${lanes.map(renderLane)}</div>`;
  render(view, byId('race'));
}

export function startRace(): void {
  drawInEachLanguage(draw);
  whenNear(byId('race'), () => {
    lanes = ALGORITHMS.map((algorithm) => ({
      board: Object.assign(new MazeSolver(), { algorithm, controls: 'none' }),
    }));
    void prepare(readAddress('race.seed') ?? 'reichenbach');
  });
}
