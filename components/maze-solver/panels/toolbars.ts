import { html, nothing } from 'lit';
import { button, select } from '../../common/controls.js';
import { saveFile } from '../../common/save-file.js';
import { ALGORITHMS, type Algorithm } from '../engine/search/index.js';
import type { Look } from '../engine/svg.js';
import { MODES, type Mode } from '../settings.js';
import type { MazeTranslate } from '../translations/en.js';

export interface ToolbarView {
  shows: (group: string) => boolean;
  canSolve: boolean;
  algorithm: Algorithm;
  mode: Mode;
  generate: () => void;
  solve: () => void;
  /** Absent unless the maze is a generated one. */
  carve?: () => void;
  choose: (algorithm: Algorithm, mode: Mode) => void;
}

export function renderToolbar(view: ToolbarView, t: MazeTranslate) {
  const { shows, canSolve, algorithm, mode, generate, solve, carve, choose } = view;
  const controls = {
    generate: button({ label: t('generate'), action: generate }),
    carve: button({ label: t('carve'), disabled: !carve, action: () => carve?.() }),
    solve: button({ label: t('solve'), look: 'primary', disabled: !canSolve, action: solve }),
    algorithm: select({
      label: t('algorithm'),
      value: algorithm,
      options: ALGORITHMS.map((name) => [name, t(name)]),
      onChange: (chosen) => choose(chosen, mode),
    }),
    mode: select({
      label: t('mode'),
      value: mode,
      options: MODES.map((name) => [name, t(`mode-${name}`)]),
      onChange: (chosen) => choose(algorithm, chosen),
    }),
  };
  const shown = Object.entries(controls).filter(([group]) => shows(group));
  if (!shown.length) return nothing;
  return html`<div part="toolbar" class="row">
    ${shown.map(([group, control]) => html`<span part=${group}>${control}</span>`)}
  </div>`;
}

export interface Exportable {
  readonly look: Look;
  toText(): string;
  toSVG(options: { look: Look }): string;
}

export function renderExport(maze: Exportable, t: MazeTranslate) {
  const saveText = () => saveFile('maze.txt', 'text/plain', maze.toText());
  const saveSvg = () => saveFile('maze.svg', 'image/svg+xml', maze.toSVG({ look: maze.look }));
  return html`<div part="export" class="row">
    ${button({ label: t('save-text'), action: saveText })}
    ${button({ label: t('save-svg'), action: saveSvg })}
  </div>`;
}

export function renderProgress(share: number | undefined, t: MazeTranslate, cancel?: () => void) {
  const bar = html`<progress
    part="progress"
    aria-label=${t('working')}
    value=${share ?? nothing}
  ></progress>`;
  if (!cancel) return bar;
  return html`<div class="row">${bar} ${button({ label: t('cancel'), action: cancel })}</div>`;
}
