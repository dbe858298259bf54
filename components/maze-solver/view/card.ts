import { html, nothing, type TemplateResult } from 'lit';
import { button, select } from '../../common/controls.js';
import { renderTimeline } from '../../common/playback/timeline.js';
import type { Emit } from '../../common/puzzle-element.js';
import { unattended } from '../aborting.js';
import type { MazeSolver } from '../element.js';
import { markOf } from '../engine/grade.js';
import type { Maze } from '../engine/maze.js';
import { ALGORITHMS, type Algorithm } from '../engine/search/index.js';
import { contentOf } from '../input/editor.js';
import { MODES, type Mode } from '../settings.js';
import type { T } from '../wording.js';
import type { Workbench } from '../workbench.js';
import { renderReport } from './report-panel.js';
import { renderResult } from './result-panel.js';
import { saveFile } from './save-file.js';
import { renderEditBar, renderProgress, renderWalkBar, renderZoomButtons } from './toolbars.js';

export interface Card {
  host: MazeSolver;
  bench: Workbench;
  t: T;
  emit: Emit;
  shows: (group: string) => boolean;
  problem: TemplateResult | typeof nothing;
}

const when = (condition: unknown, render: () => unknown) => (condition ? render() : nothing);

function renderToolbar({ host, bench: { source, lab }, t, emit, shows }: Card) {
  const solve = () => unattended(host.solve());
  const choose = (algorithm: Algorithm, mode: Mode) => {
    const solveAgain = algorithm !== host.algorithm && lab.attempt?.outcome.by === 'solver';
    Object.assign(host, { algorithm, mode });
    emit('maze-settings', { algorithm, mode });
    if (solveAgain && !lab.isLive) solve();
  };
  const disabled = !source.maze;
  const controls = {
    generate: () => button({ label: t('generate'), action: () => unattended(host.generate()) }),
    solve: () => button({ label: t('solve'), look: 'primary', disabled, action: solve }),
    algorithm: () =>
      select({
        label: t('algorithm'),
        value: host.algorithm,
        options: ALGORITHMS.map((name) => [name, t(name)]),
        onChange: (algorithm) => choose(algorithm, host.mode),
      }),
    mode: () =>
      select({
        label: t('mode'),
        value: host.mode,
        options: MODES.map((mode) => [mode, t(`mode-${mode}`)]),
        onChange: (mode) => choose(host.algorithm, mode),
      }),
  };
  const shown = Object.entries(controls).filter(([group]) => shows(group));
  return when(
    shown.length,
    () =>
      html`<div part="toolbar" class="row">
        ${shown.map(([group, render]) => html`<span part=${group}>${render()}</span>`)}
      </div>`,
  );
}

function renderExport({ host, t }: Card) {
  const saveText = () => saveFile('maze.txt', 'text/plain', host.toText());
  const saveSvg = () => saveFile('maze.svg', 'image/svg+xml', host.toSVG());
  return html`<div part="export" class="row">
    ${button({ label: t('save-text'), action: saveText })}
    ${button({ label: t('save-svg'), action: saveSvg })}
  </div>`;
}

function renderBoard({ host, bench, t }: Card, { width, height }: Maze) {
  const { mode } = host;
  const { board, panner } = bench;
  const takesKeys = mode !== 'view' || board.wantsZoom;
  const bare = host.controls === 'none';
  return html`
    <div class="stage">
      <div
        part="board"
        class=${mode}
        role=${takesKeys ? 'application' : 'img'}
        tabindex=${takesKeys ? 0 : nothing}
        aria-label=${t('board', { width, height })}
        aria-describedby=${takesKeys ? 'help' : nothing}
        @keydown=${(event: KeyboardEvent) => bench.pressKey(event)}
      >
        ${board.canvas}
      </div>
      ${when(board.wantsZoom && !bare, () => renderZoomButtons(panner, t))}
    </div>
    ${when(
      takesKeys,
      () => html`<p id="help" part="help" class="muted" ?hidden=${bare}>${t(`help-${mode}`)}</p>`,
    )}
  `;
}

function renderMazePane(card: Card) {
  const { host, bench, t, shows } = card;
  const { source, lab, walker, scene } = bench;
  const { attempt } = lab;
  const mode = host.controls === 'none' ? 'view' : host.mode;
  const busy = source.loading ? source : lab.busy;
  return html`<div class="pane stack">
    ${renderToolbar(card)} ${card.problem} ${scene ? renderBoard(card, scene.maze) : nothing}
    ${when(busy, () => renderProgress(busy?.progress, t))}
    ${when(mode === 'edit', () => renderEditBar(source, t))}
    ${when(scene && mode === 'play', () => renderWalkBar(walker, () => bench.restartWalk(), t))}
    ${when(scene && shows('timeline'), () => renderTimeline(lab.player, t))}
    ${scene && attempt ? renderResult(attempt, scene, t) : nothing}
    ${when(scene && shows('export'), () => renderExport(card))}
  </div>`;
}

function renderSolutionPane({ host, bench, t, shows }: Card) {
  const { graded, progress } = bench.grader;
  const finished = progress === undefined;
  const solution = () => host.querySelector<HTMLTextAreaElement>('[slot=solution]')?.value ?? '';
  const run = () => unattended(host.run(solution()).then(() => bench.board.scrollIntoView()));
  const grade = () => finished && unattended(host.grade(solution()));
  const pick = bench.replayCase.bind(bench);
  const offersWork = shows('run') || shows('grade');
  const showsReport = shows('grade') && graded.length > 0;
  return html`<div
    class="pane stack"
    ?hidden=${!offersWork && !host.querySelector('[slot=solution]')}
  >
    <slot name="solution"></slot>
    <div class="row">
      ${when(shows('run'), () => button({ label: t('run'), look: 'primary', action: run }))}
      ${when(shows('grade'), () => button({ label: t('grade'), action: grade }))}
      ${when(bench.isOnDetour, () =>
        button({ label: t('own-maze'), action: () => bench.leaveDetour() }),
      )}
    </div>
    ${when(!finished, () => renderProgress(progress, t))}
    ${when(showsReport, () => renderReport({ graded, finished, pick, shown: bench.lab.attempt }, t))}
  </div>`;
}

/** What a screen reader hears of the board. Replays and live re-solves are silent. */
function boardStatus({ host, bench: { source, lab, editor, walker }, t }: Card): string {
  const { maze } = source;
  const { cursor } = editor;
  if (lab.attempt && !lab.isLive) return t.phrase(lab.attempt.finding);
  if (maze && cursor && host.mode === 'edit') {
    return t('cell', { x: cursor.x, y: cursor.y, content: t(contentOf(maze, cursor)) });
  }
  if (!maze || host.mode !== 'play') return '';
  const { position, openWays } = walker.walk;
  const ways = openWays.map((way) => t(way)).join(', ') || '—';
  const where = t('ways', { x: position.x, y: position.y, ways });
  return walker.bumped ? `${t('wall')}. ${where}` : where;
}

export function renderCard(card: Card) {
  const { bench, t } = card;
  const { graded, progress } = bench.grader;
  const mark = graded.length && progress === undefined ? t('mark', markOf(graded)) : '';
  return html`<div part="card">
    <div class="panes">${renderMazePane(card)} ${renderSolutionPane(card)}</div>
    ${bench.board.renderSwatches()}
    <p class="unseen" role="status" aria-live="polite" aria-atomic="false">
      <span>${boardStatus(card)}</span> <span>${mark}</span>
    </p>
  </div>`;
}
