import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { marksAsCsv, marksAsHtml, marksAsJson, type ClassFile } from 'puzzle-elements/classroom';
import { chosenFiles, describeError, droppedFiles, saveFile } from 'puzzle-elements/classroom/page';
import { DemoElement } from '../site/demo-element.js';
import { t } from '../site/language.js';
import { byId } from '../site/page.js';
import { ClassMarks } from './class-marks.js';
import type { Sheet } from './class-store.js';
import { readSource } from './source-files.js';

function picker(id: string, label: string, take: (files: File[]) => unknown, isFolder = false) {
  const change = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    if (input.files?.length) take([...input.files]);
    input.value = '';
  };
  return html`<button @click=${() => byId(id).click()}>${label}</button>
    <input id=${id} type="file" multiple hidden ?webkitdirectory=${isFolder} @change=${change} />`;
}

/** Takes a class's files, and shows their marks as they arrive. */
@customElement('class-grader')
export class ClassGrader extends DemoElement {
  @state() private isDraggedOver = false;
  @state() private isReading = false;
  @state() private refusal?: Error;
  @state() private replaced: string[] = [];

  readonly #sheet: ClassMarks;

  constructor(sheet: Sheet) {
    super();
    this.#sheet = new ClassMarks(sheet, () => this.requestUpdate());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // The whole page takes a drop, or a near miss would open the file in its place.
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, (event) => this.#drag(event), { signal: this.signal });
    }
  }

  #drag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    this.isDraggedOver = event.type === 'dragover';
    if (event.type === 'drop') void this.#add(droppedFiles(event.dataTransfer));
  }

  /** Shows why something that the teacher asked for could not be done. */
  async #attempt(action: () => unknown): Promise<void> {
    this.refusal = undefined;
    this.replaced = [];
    try {
      await action();
    } catch (error) {
      this.refusal = error as Error;
    }
  }

  async #add(coming: ClassFile[] | Promise<ClassFile[]>): Promise<void> {
    this.isReading = true;
    await this.#attempt(async () => {
      const files = await coming;
      const name = files.at(0)?.path.split('/')[0];
      if (name !== undefined) this.replaced = await this.#sheet.add(name, files);
    });
    this.isReading = false;
  }

  async #saveReport(): Promise<void> {
    const response = await fetch('maze-solver.js');
    if (!response.ok) throw new Error(`maze-solver.js: ${response.status}`);
    saveFile('report.html', 'text/html', marksAsHtml(this.#sheet.marks, await response.text()));
  }

  #renderTerms() {
    const sheet = this.#sheet;
    const { seed, extras, assignment } = sheet.terms;
    const input = ({ target }: Event) => target as HTMLInputElement;
    const setSeed = (event: Event) => sheet.setTerms({ seed: input(event).value.trim() || seed });
    const setExtras = (event: Event) => sheet.setTerms({ extras: input(event).checked });
    const open = ([file]: File[]) =>
      this.#attempt(async () => {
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

  #renderProgress() {
    const sheet = this.#sheet;
    const { marks, waiting, isMarking } = sheet;
    const whole = marks.rows.length;
    const toggle = () => (isMarking ? sheet.stop() : sheet.start());
    const clear = () => confirm(t('clear-question')) && this.#attempt(() => sheet.clear());
    return html`<div class="actions">
        ${
          waiting > 0
            ? html`<button class="primary" @click=${toggle}>
                  ${t(isMarking ? 'stop' : 'go-on')}
                </button>
                <progress
                  aria-label=${t('marks')}
                  max=${whole}
                  value=${whole - waiting}
                ></progress>`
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
        <button @click=${() => this.#attempt(() => this.#saveReport())}>${t('save-report')}</button>
        <button @click=${clear}>${t('clear')}</button>
      </div>
      <class-sheet .marks=${marks}></class-sheet>`;
  }

  protected override render() {
    const sheet = this.#sheet;
    const { isDraggedOver, isReading, refusal, replaced } = this;
    const choose = (files: File[]) => this.#add(chosenFiles(files));
    const error = refusal ?? sheet.failure;
    const notices = [
      isReading && t('reading'),
      replaced.length > 0 && t('replaced', { names: replaced.join(', ') }),
      !sheet.isStored && t('marks-unsaved'),
    ];
    return html`<div class="drop ${isDraggedOver ? 'over' : ''}">
        <p>${t('drop')}</p>
        <div class="actions">
          ${picker('filePicker', t('choose-files'), choose)}
          ${picker('folderPicker', t('choose-folder'), choose, true)}
        </div>
        ${error ? html`<p class="bad" role="alert">${describeError(error, this)}</p>` : nothing}
        <p class="muted" role="status">${notices.filter(Boolean).join(' ')}</p>
      </div>
      ${this.#renderTerms()} ${sheet.marks.rows.length > 0 ? this.#renderProgress() : nothing}`;
  }
}
