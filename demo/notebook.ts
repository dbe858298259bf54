import { isPuzzleError } from 'puzzle-elements/maze-solver/engine';
import { t } from './language.js';
import { byId, games } from './page.js';

const MOST_ENTRIES = 50;
const MOST_ARROWS = 2000;

/** The element shows its own errors, and an aborted solve is no news. */
function ignoreShownError(error: unknown): void {
  if (!isPuzzleError(error)) throw error;
}

/** The starter page's two buttons, and its log of each solve's key or fault. */
export function startNotebook(): void {
  const { maze } = games;
  const log = byId('logContainer');
  byId('generateButton').addEventListener(
    'click',
    () => void maze.generate().catch(ignoreShownError),
  );
  byId('solveButton').addEventListener('click', () => void maze.solve().catch(ignoreShownError));

  maze.addEventListener('maze-result', ({ detail: { by, passed, key, message } }) => {
    const entry = document.createElement('p');
    const author = Object.assign(document.createElement('b'), { textContent: t(`by-${by}`) });
    const shown = key.length > MOST_ARROWS ? `${key.slice(0, MOST_ARROWS)}…` : key;
    const arrows = Object.assign(document.createElement('bdi'), { dir: 'ltr', textContent: shown });
    entry.append(author, ': ', passed && key ? arrows : message);
    log.append(entry);
    if (log.childElementCount > MOST_ENTRIES) log.firstElementChild?.remove();
    log.scrollTop = log.scrollHeight;
  });
}
