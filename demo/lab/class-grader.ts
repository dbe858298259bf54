// The script of class.html.
import { html, nothing, render } from 'lit';
import { live } from 'lit/directives/live.js';
import { marksAsCsv, marksAsHtml, marksAsJson, type ClassFile } from 'puzzle-elements/classroom';
import { ClassSheet, describeError, saveFile } from 'puzzle-elements/classroom/page';
import { drawInEachLanguage, startLanguage, t } from '../language.js';
import { byId } from '../page.js';
import { startTheme } from '../theme.js';
import { ClassMarks, newSheet } from './class-marks.js';
import { loadSheet } from './class-store.js';
import { chosenFiles, droppedFiles, readSource } from './source-files.js';

const host = byId('classGrader');
const sheet = new ClassMarks((await loadSheet()) ?? newSheet(), draw);

let isDraggedOver = false;
let isReading = false;
let refusal: Error | undefined;
let replaced: string[] = [];

/** Shows why something that the teacher asked for could not be done. */
async function attempt(action: () => unknown): Promise<void> {
  refusal = undefined;
  replaced = [];
  try {
    await action();
  } catch (error) {
    refusal = error as Error;
  }
  draw();
}

function add(coming: ClassFile[] | Promise<ClassFile[]>): Promise<void> {
  return attempt(async () => {
    isReading = true;
    draw();
    try {
      const files = await coming;
      if (files.length > 0) replaced = await sheet.add(files[0].path.split('/')[0], files);
    } finally {
      isReading = false;
    }
  });
}

/** The whole page takes a drop, or a near miss would open the file in its place. */
function drag(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  isDraggedOver = event.type === 'dragover';
  if (event.type === 'drop') void add(droppedFiles(event.dataTransfer));
  draw();
}

async function saveReport(): Promise<void> {
  const response = await fetch('maze-solver.js');
  if (!response.ok) throw new Error(`maze-solver.js: ${response.status}`);
  saveFile('report.html', 'text/html', marksAsHtml(sheet.marks, await response.text()));
}

function picker(id: string, label: string, take: (files: File[]) => unknown, isFolder = false) {
  const change = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    if (input.files?.length) take([...input.files]);
    input.value = '';
  };
  return html`<button @click=${() => byId(id).click()}>${label}</button>
    <input id=${id} type="file" multiple hidden ?webkitdirectory=${isFolder} @change=${change} />`;
}

function renderTerms() {
  const { seed, extras, assignment } = sheet.terms;
  const input = ({ target }: Event) => target as HTMLInputElement;
  const setSeed = (event: Event) => sheet.setTerms({ seed: input(event).value.trim() || seed });
  const setExtras = (event: Event) => sheet.setTerms({ extras: input(event).checked });
  const open = ([file]: File[]) =>
    attempt(async () => {
      const json = await readSource(file);
      sheet.setTerms({ assignment: { name: file.name, json } });
    });
  return html`<div class="actions terms">
    <label>${t('seed')} <input type="text" dir="ltr" .value=${seed} @change=${setSeed} /></label>
    <label
      ><input type="checkbox" .checked=${live(extras)} @change=${setExtras} />${t('extra')}</label
    >
    ${picker('assignmentPicker', t('open-assignment'), open)}
    ${
      assignment
        ? html`<button @click=${() => sheet.setTerms({ assignment: undefined })}>
            ${t('drop-assignment', { name: assignment.name })}
          </button>`
        : nothing
    }
  </div>`;
}

function renderProgress() {
  const { marks, waiting, isMarking } = sheet;
  const whole = marks.rows.length;
  const toggle = () => (isMarking ? sheet.stop() : sheet.start());
  const clear = () => confirm(t('clear-question')) && attempt(() => sheet.clear());
  return html`<div class="actions">
      ${
        waiting > 0
          ? html`<button class="primary" @click=${toggle}>
                ${t(isMarking ? 'stop' : 'go-on')}
              </button>
              <progress aria-label=${t('marks')} max=${whole} value=${whole - waiting}></progress>`
          : nothing
      }
      <span class="muted count" role="status"
        >${t('graded', { part: whole - waiting, whole })}</span
      >
      <button @click=${() => saveFile('marks.csv', 'text/csv', marksAsCsv(marks))}>
        ${t('save-csv')}
      </button>
      <button @click=${() => saveFile('report.json', 'application/json', marksAsJson(marks))}>
        ${t('save-json')}
      </button>
      <button @click=${() => attempt(saveReport)}>${t('save-report')}</button>
      <button @click=${clear}>${t('clear')}</button>
    </div>
    <class-sheet .marks=${marks}></class-sheet>`;
}

function draw(): void {
  const choose = (files: File[]) => add(chosenFiles(files));
  const error = refusal ?? sheet.failure;
  const notices = [
    isReading && t('reading'),
    replaced.length > 0 && t('replaced', { names: replaced.join(', ') }),
    !sheet.isStored && t('sheet-unsaved'),
  ];
  const view = html`<div class="drop ${isDraggedOver ? 'over' : ''}">
      <p>${t('drop')}</p>
      <div class="actions">
        ${picker('filePicker', t('choose-files'), choose)}
        ${picker('folderPicker', t('choose-folder'), choose, true)}
      </div>
      ${error ? html`<p class="bad" role="alert">${describeError(error, host)}</p>` : nothing}
      <p class="muted" role="status">${notices.filter(Boolean).join(' ')}</p>
    </div>
    ${renderTerms()} ${sheet.marks.rows.length > 0 ? renderProgress() : nothing}`;
  render(view, host);
}

customElements.define('class-sheet', ClassSheet);
startTheme();
startLanguage();
drawInEachLanguage(draw);
for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, drag);
