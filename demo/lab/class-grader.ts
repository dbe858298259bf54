import { html, nothing, render } from 'lit';
import { fileButton } from '../buttons.js';
import { drawInEachLanguage, t } from '../language.js';
import { byId, games } from '../page.js';
import { gradeFile, marksAsCsv, type Row } from './class-marks.js';
import { droppedSources, type SourceFile } from './source-files.js';

let rows: Row[] = [];
let clearing = new AbortController();
let isDraggedOver = false;
let foundNothing = false;

/** It is never attached, so that grading a class leaves the story's maze alone. */
const grader = document.createElement('maze-solver');

function add(sources: SourceFile[]): void {
  const { dialect, timeLimit } = games.maze;
  Object.assign(grader, { dialect, timeLimit, lang: document.documentElement.lang });
  foundNothing = sources.length === 0;
  for (const source of sources) {
    const row: Row = { name: source.name };
    rows.push(row);
    void gradeFile(grader, source, clearing.signal).then((result) => {
      Object.assign(row, result);
      draw();
    });
  }
  draw();
}

function clear(): void {
  clearing.abort();
  clearing = new AbortController();
  rows = [];
  draw();
}

function save(): void {
  const href = URL.createObjectURL(new Blob([marksAsCsv(rows)], { type: 'text/csv' }));
  Object.assign(document.createElement('a'), { href, download: 'marks.csv' }).click();
  URL.revokeObjectURL(href);
}

function drag(event: DragEvent): void {
  event.preventDefault();
  isDraggedOver = event.type === 'dragover';
  if (event.type === 'drop' && event.dataTransfer)
    void droppedSources(event.dataTransfer).then(add);
  draw();
}

function renderRow({ name, marks, fault }: Row) {
  const share = (part: number, whole: number) => t('share', { part, whole });
  return html`<tr>
    <th scope="row"><bdi>${name}</bdi></th>
    <td>
      <b class=${marks?.passed === marks?.total ? '' : 'bad'}
        >${marks && share(marks.passed, marks.total)}</b
      >
    </td>
    <td>${marks && share(marks.extraPassed, marks.extraTotal)}</td>
    <td><code>${marks?.dialect}</code></td>
    <td class="muted"><bdi>${fault ?? t('waiting')}</bdi></td>
  </tr>`;
}

function renderSheet() {
  const done = rows.filter(({ fault }) => fault !== undefined).length;
  const headings = ['file', 'mark', 'extra', 'dialect', 'fault'] as const;
  return html`<div class="sheet" tabindex="0" role="group" aria-label=${t('marks')}>
      <table>
        <thead>
          <tr>
            ${headings.map((name) => html`<th class="muted" scope="col">${t(name)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows.map(renderRow)}
        </tbody>
      </table>
    </div>
    <div class="actions">
      <button class="primary" ?disabled=${done < rows.length} @click=${save}>
        ${t('save-csv')}
      </button>
      <button @click=${clear}>${t('clear')}</button>
      <span class="muted" role="status">${t('graded', { part: done, whole: rows.length })}</span>
    </div>`;
}

function draw(): void {
  const choose = (files: File[]) => add(files.map((file) => ({ name: file.name, file })));
  const view = html`<div
      class="drop ${isDraggedOver ? 'over' : ''}"
      @dragover=${drag}
      @dragleave=${drag}
      @drop=${drag}
    >
      <p>${t('drop')}</p>
      ${fileButton(t('choose-files'), choose, true)}
      ${foundNothing ? html`<p class="bad" role="alert">${t('no-files')}</p>` : nothing}
    </div>
    ${rows.length ? renderSheet() : nothing}`;
  render(view, byId('classGrader'));
}

export function startClassGrader(): void {
  drawInEachLanguage(draw);
}
