import { html, nothing, render } from 'lit';
import { MazeSolver } from 'puzzle-elements';
import { copyButton } from './buttons.js';
import { drawInEachLanguage, formatNumber, t } from './language.js';
import { byId, GAME_NAMES, games, type GameName } from './page.js';

/** A key may have millions of arrows, and the seed has to fit in a field and a link. */
const LONGEST_SEED = 400;

/** What each chapter has yielded. A new clue outdates those that follow from it. */
let clues: { treasure?: { x: number; y: number }; maze?: string; brick?: number } = {};

function goTo(name: GameName): void {
  const chapter = byId(`${name}Chapter`);
  chapter.focus({ preventScroll: true });
  chapter.scrollIntoView();
}

const nextChapter = () => GAME_NAMES.find((name) => clues[name] === undefined);

function renderProgress() {
  const renderStep = (name: GameName, index: number) => {
    const done = clues[name] !== undefined;
    return html`<li class=${done ? 'done' : ''}>
      <button
        class="quiet"
        aria-current=${name === nextChapter() ? 'step' : 'false'}
        @click=${() => goTo(name)}
      >
        <span class="seal" aria-hidden="true">${done ? '✓' : formatNumber(index + 1)}</span>
        <span class="step-name">${t(name)}</span>
        ${done ? html`<span class="unseen">${t('solved')}</span>` : nothing}
      </button>
    </li>`;
  };
  return html`<ol>
    ${GAME_NAMES.map(renderStep)}
  </ol>`;
}

function renderClue(text: string, next: GameName) {
  return html`<div class="clue">
    <p>${text}</p>
    <button class="primary" @click=${() => goTo(next)}>${t(`to-${next}`)}</button>
  </div>`;
}

function renderEnding(score: number) {
  const missing = nextChapter();
  if (missing) return renderClue(t('brick-clue', { score }), missing);
  const facts = { score, pieces: games.treasure.levelCount, moves: clues.maze?.length ?? 0 };
  return html`<div class="ending">
    <h3>${t('closed')}</h3>
    <p>${t('ending', facts)}</p>
    ${copyButton(t('copy-link'), () => location.href)}
  </div>`;
}

function draw(): void {
  const { treasure, maze, brick } = clues;
  byId('progress').ariaLabel = t('progress');
  render(renderProgress(), byId('progress'));
  render(treasure && renderClue(t('treasure-clue', treasure), 'maze'), byId('treasureClue'));
  render(maze && renderClue(t('maze-clue', { moves: maze.length }), 'brick'), byId('mazeClue'));
  render(brick === undefined ? nothing : renderEnding(brick), byId('brickClue'));
}

/** Wires the three games into one case, through their public events. */
export function startStory(onSeeded: () => void): void {
  const { treasure, maze, brick } = games;
  MazeSolver.addLanguage('en', { key: 'The bomb’s key' });
  MazeSolver.addLanguage('fa', { key: 'کلید بمب' });

  treasure.addEventListener('treasure-won', () => {
    const [last] = treasure.treasures.slice(-1);
    clues = { treasure: last };
    maze.maze = undefined;
    maze.seed = `${last.x}-${last.y}`;
    onSeeded();
    draw();
  });

  maze.addEventListener('maze-result', ({ detail: { passed, key } }) => {
    if (!passed || !key || key === clues.maze) return;
    clues = { treasure: clues.treasure, maze: key };
    brick.seed = key.slice(0, LONGEST_SEED);
    onSeeded();
    draw();
  });

  brick.addEventListener('brick-end', ({ detail: { score } }) => {
    clues.brick = score;
    draw();
  });

  const forget = () => {
    clues = {};
    draw();
  };
  treasure.addEventListener('treasure-restart', forget);
  byId('resetButton').addEventListener('click', () => {
    treasure.reset();
    forget();
  });

  drawInEachLanguage(draw);
}
