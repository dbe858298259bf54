// The `readers` feature: every format, and what the element shows of a file that it has read.
import { html, nothing } from 'lit';
import type { PuzzleError } from '../../common/engine/errors.js';
import type { Maze } from '../engine/maze.js';
import { unclearFiles, units } from '../files/read-maze.js';
import type { MazeTranslate } from '../translations/en.js';
import { AskPanel, describeSize, type AskView } from './panel.js';
import { Question } from './question.js';

export { fetchMaze, openMaze } from '../files/read-maze.js';
export { parseInlineMaze, parseMaze } from '../formats/index.js';

interface ReadingView extends AskView {
  maze?: Maze;
  /** Why the latest file was refused. */
  error?: PuzzleError;
}

/** A panel lasts as long as the refusal that it is about. */
const panels = new WeakMap<PuzzleError, AskPanel>();

/** Asks about a file that is unclear, or says what the maze's file was found to be. */
export function renderReading(view: ReadingView, t: MazeTranslate): unknown {
  const { maze, error } = view;
  const read = error && unclearFiles.get(error);
  if (read) {
    const panel =
      panels.get(error) ?? new AskPanel(new Question(read, error.code === 'zero-is-wall'));
    panels.set(error, panel);
    return panel.render(view, t);
  }
  const unit = maze && units.get(maze);
  if (!unit) return nothing;
  const found = describeSize({ width: maze.width, height: maze.height, unit }, t);
  return html`<p part="found" class="muted">${found}</p>`;
}
