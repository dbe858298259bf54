import { html, LitElement, nothing, type PropertyValues } from 'lit';
import { unattended } from '../common/aborting.js';
import { cardStyles } from '../common/card-styles.js';
import { renderErrors } from '../common/controls.js';
import type { PuzzleError } from '../common/engine/errors.js';
import { optionalText } from '../common/inputs.js';
import type { Languages } from '../common/language.js';
import { input, puzzleElement, type ErrorDetail } from '../common/puzzle-element.js';
import { theme } from '../common/theme.js';
import type { Outcome } from '../maze-solver/judge/outcome.js';
import { CodeBox } from './code/code-box.js';
import type { LineMarks } from './code/line-marks.js';
import { codeStyles } from './code/styles.js';
import { Workspace } from './drafts/workspace.js';
import { renderState } from './panels/state.js';
import { renderToolbar } from './panels/toolbar.js';
import { MazeLink } from './stepping/maze-link.js';
import type { Session } from './stepping/session.js';
import { styles } from './styles.js';
import { en, type EditorStrings, type EditorTranslate } from './translations/en.js';
import { fa } from './translations/fa.js';

export interface SolutionEditorEvents {
  'editor-error': CustomEvent<ErrorDetail>;
}

declare global {
  interface HTMLElementTagNameMap {
    'solution-editor': SolutionEditor;
  }
  interface GlobalEventHandlersEventMap extends SolutionEditorEvents {}
}

/**
 * A code editor for the `solution` slot of a maze, which keeps a draft and steps through a run.
 *
 * @tag solution-editor
 *
 * @fires {Event} input - The code changed, other than by setting `value`.
 * @fires {CustomEvent<{code: string, message: string}>} editor-error - A file was refused, or the draft or its earlier versions could not be stored.
 *
 * @csspart toolbar - The row of buttons.
 * @csspart button - Each button in it.
 * @csspart select - The list of earlier versions.
 * @csspart code - The box of the code.
 * @csspart current-line - The line that is about to run.
 * @csspart faulty-line - The line on which the code failed.
 * @csspart fault - The message under that line.
 * @csspart state - The variables and the call stack together.
 * @csspart variables - The list of variables.
 * @csspart call-stack - The list of calls.
 * @csspart notice - The line under the code.
 * @csspart error - The error message.
 *
 * @cssprop --editor-height - The height of it all. The default leaves the window room for the verdict.
 * @cssprop [--editor-font=ui-monospace, monospace] - The font of the code.
 * @cssprop --editor-current-line - The colour behind the line that is about to run.
 */
export class SolutionEditor extends puzzleElement(LitElement) {
  static override readonly styles = [theme, cardStyles, styles, codeStyles];
  static override readonly strings: Languages<EditorStrings> = { en, fa };

  /**
   * What the draft is saved under. Give each exercise on a site its own.
   * @attr
   */
  @input(optionalText) name: string | undefined;

  declare protected readonly t: EditorTranslate;
  protected readonly errorEvent = 'editor-error';

  readonly #workspace: Workspace = new Workspace(this, this.connection);
  readonly #link: MazeLink = new MazeLink({
    host: this,
    connection: this.connection,
    breakpoints: () => this.#box?.breakpoints ?? [],
  });
  #box?: CodeBox;
  /** The code as the page last knew it. */
  #told?: string;

  constructor() {
    super();
    // A page may have set it before the tag was defined.
    if (Object.hasOwn(this, 'value')) {
      const { value } = this;
      Reflect.deleteProperty(this, 'value');
      this.value = value;
    }
  }

  /** The code. It starts as the saved draft, else the child text, else the dialect's template. */
  get value(): string {
    return this.#workspace.text;
  }

  set value(source: string | null | undefined) {
    this.#workspace.replace(source?.toString() ?? '');
    this.#told = this.value;
    this.#link.maze?.redraw();
  }

  /** The line that is about to run at the maze's position, or `null`. */
  get line(): number | null {
    return this.#session?.recorded.recording.siteAt(this.#link.position)?.line ?? null;
  }

  /** Runs the code on the maze, and puts its statements on the maze's timeline. */
  debug(): Promise<Outcome> {
    return this.#link.debug(this.value);
  }

  /** The names in scope at the maze's position, each with a short text of its value. */
  async variables(): Promise<Record<string, string>> {
    const variables = (await this.#session?.variablesAt(this.#link.position)) ?? [];
    return Object.fromEntries(variables.map(({ name, text }) => [name, text]));
  }

  /** Puts the keyboard in the code. */
  override focus(): void {
    this.#box?.focus();
  }

  protected get problems(): (PuzzleError | undefined)[] {
    return this.#workspace.problems;
  }

  /** Only while its lines are those of the code. */
  get #session(): Session | undefined {
    const { session } = this.#link;
    return session?.source === this.value ? session : undefined;
  }

  get #fault(): LineMarks['fault'] {
    const { line, verdict, message = '' } = this.#link.verdict ?? {};
    if (line && verdict !== 'timeout') return { line, message };
    const { attempt, isEndless } = this.#session?.recorded ?? {};
    const stalledAt = attempt?.outcome.verdict === 'timeout' && attempt.outcome.line;
    const why = this.t(isEndless ? 'endless' : 'stopped-here');
    return stalledAt ? { line: stalledAt, message: why } : undefined;
  }

  get #notice(): string {
    const { t } = this;
    const { session, verdict } = this.#link;
    if (this.#workspace.hasSetAside && !this.#session) return t('set-aside');
    if (session && !this.#session) return t('changed');
    if (session) return session.recorded.isWhole ? '' : t('cut-short', { count: session.duration });
    return verdict?.verdict === 'timeout' ? t('find-loop') : '';
  }

  protected takeInputs(): void {
    this.#box?.show(this.value, this.#workspace.isWritten);
  }

  #tell(): void {
    const before = this.#told;
    const now = this.value;
    this.#told = now;
    if (before === undefined || before === now) return;
    this.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  }

  #pressKey(event: KeyboardEvent): void {
    const moves = this.#session && this.#link.moves;
    const save = () => this.#workspace.save();
    const debug = () => unattended(this.debug());
    const actions: Partial<Record<string, () => void>> =
      event.ctrlKey || event.metaKey
        ? { s: save, Enter: debug }
        : { F7: moves?.back, F8: moves?.forward, F10: moves?.over };
    // On a Persian keyboard, the S key types another letter.
    const key = event.code === 'KeyS' && !/^[a-z]$/.test(event.key) ? 's' : event.key;
    const action = event.shiftKey || event.altKey ? undefined : actions[key];
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  /** CodeMirror would put a dropped file's text in the middle of the code. */
  #drop(event: DragEvent): void {
    const file = event.dataTransfer?.files.item(0);
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    void this.#workspace.open(file);
  }

  protected override firstUpdated(): void {
    const root = this.renderRoot as ShadowRoot;
    const box = new CodeBox({
      text: this.value,
      onEdit: (text, removed) => {
        this.#workspace.edit(text, removed);
        this.#tell();
      },
      onBreakpoints: () => this.requestUpdate(),
      describeSyntax: (reason) => this.t('syntax', { reason }),
    });
    const parent = root.querySelector('[part=code]') as Element;
    this.#box = box;
    this.connection.onOpen((signal) => box.open(parent, signal));
    this.addEventListener('keydown', (event) => this.#pressKey(event), { capture: true });
    this.addEventListener('drop', (event) => this.#drop(event), { capture: true });
    // The browser's own comes before the code has changed, and the file picker's is no edit.
    root.addEventListener('input', (event) => event.stopPropagation());
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    this.#box?.label(this.t('code'));
    this.#box?.mark({ current: this.line ?? undefined, fault: this.#fault });
    this.#tell();
  }

  #renderToolbar() {
    const link = this.#link;
    const workspace = this.#workspace;
    return renderToolbar(
      {
        debug: link.maze && (() => unattended(this.debug())),
        isRecording: link.isRecording,
        moves: this.#session && link.moves,
        hasBreakpoints: Boolean(this.#box?.breakpoints.length),
        earlier: workspace.earlier,
        open: (file) => void workspace.open(file),
        save: () => workspace.save(),
        template: () => workspace.startOver(),
        restore: ({ text }) => workspace.replace(text),
      },
      this.t,
    );
  }

  #renderState(session: Session) {
    const link = this.#link;
    const { position, pins } = link;
    const togglePin = (name: string) => link.togglePin(name);
    const seek = (step: number) => link.pauseAt(step);
    return renderState({ session, position, pins, togglePin, seek }, this.t);
  }

  protected override render(): unknown {
    const { t, line } = this;
    // The values of earlier code stay in view, since they are what the student is mending it by.
    const { session } = this.#link;
    const warnings = this.#workspace.warnings(t);
    return html`<div class="frame">
      ${this.#renderToolbar()} ${renderErrors(this.errorMessages)}
      <div class="panes">
        <div part="code" dir="ltr"></div>
        ${session ? this.#renderState(session) : nothing}
      </div>
      <p
        part="notice"
        class=${warnings.length ? 'warning' : 'muted'}
        role="status"
        .textContent=${[...warnings, this.#notice].join(' ').trim()}
      ></p>
      <p id="keys" hidden>${t('keys')}</p>
      <p class="unseen" role="status">
        ${line && !this.#link.maze?.timeline.playing ? t('line', { line }) : ''}
      </p>
    </div>`;
  }
}
