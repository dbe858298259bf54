// The script of worksheets.html.
import { html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { mazeToSvg, type Maze } from 'puzzle-elements/maze-solver/engine';
import { address } from '../site/address.js';
import { DemoElement } from '../site/demo-element.js';
import '../site/index.js';
import { formatNumber, t } from '../site/language.js';
import { drawSeed } from '../site/page.js';
import { DIFFICULTIES, sheetMaze, SIZES, type SheetChoice } from './sheets.js';

const COUNTS = ['1', '2', '4', '8', '12', '20', '30'];
const ANSWERS_PER_PAGE = 4;

function chosen<Option extends string>(
  name: string,
  options: readonly Option[],
  fallback: Option,
): Option {
  return options.find((option) => option === address.get(name)) ?? fallback;
}

const keysOf = <Table extends object>(table: Table) => Object.keys(table) as (keyof Table)[];

function renderMaze(maze: Maze, label: string, route: boolean) {
  const svg = mazeToSvg(maze, { look: 'lines', route });
  return html`<img alt=${label} src="data:image/svg+xml,${encodeURIComponent(svg)}" />`;
}

/** A form, and under it the pages that it prints. Its settings live in the address. */
@customElement('maze-worksheets')
export class MazeWorksheets extends DemoElement {
  @state() private settings: SheetChoice & { count: string } = {
    size: chosen('size', keysOf(SIZES), 'medium'),
    difficulty: chosen('difficulty', keysOf(DIFFICULTIES), 'fair'),
    count: chosen('count', COUNTS, '4'),
    seed: address.get('seed') ?? drawSeed(),
  };

  #set(name: string, value: string): void {
    this.settings = { ...this.settings, [name]: value };
  }

  protected override updated(): void {
    address.set({ ...this.settings });
  }

  #renderSelect(name: 'size' | 'difficulty' | 'count', options: [value: string, text: string][]) {
    const change = ({ target }: Event) => this.#set(name, (target as HTMLSelectElement).value);
    return html`<label>
      <span class="muted">${t(`sheet-${name}`)}</span>
      <select name=${name} @change=${change}>
        ${options.map(([value, text]) => html`<option value=${value} .selected=${value === this.settings[name]}>${text}</option>`)}
      </select>
    </label>`;
  }

  #renderForm() {
    const typeSeed = ({ target }: Event) => this.#set('seed', (target as HTMLInputElement).value);
    return html`<div class="actions">
      ${this.#renderSelect(
        'size',
        keysOf(SIZES).map((size) => [size, t(`sheet-${size}`)]),
      )}
      ${this.#renderSelect(
        'difficulty',
        keysOf(DIFFICULTIES).map((level) => [level, t(`sheet-${level}`)]),
      )}
      ${this.#renderSelect(
        'count',
        COUNTS.map((count) => [count, formatNumber(Number(count))]),
      )}
      <label>
        <span class="muted">${t('seed')}</span>
        <input type="text" name="seed" size="8" .value=${this.settings.seed} @change=${typeSeed} />
      </label>
      <button @click=${() => this.#set('seed', drawSeed())}>${t('sheet-another')}</button>
      <button class="primary" @click=${() => print()}>${t('sheet-print')}</button>
    </div>`;
  }

  protected override render() {
    const { size, difficulty, seed, count } = this.settings;
    const sheets = Array.from({ length: Number(count) }, (_, index) => ({
      title: `${t('sheet-maze')} ${formatNumber(index + 1)}`,
      maze: sheetMaze(this.settings, index + 1),
    }));
    const answerPages = Array.from(
      { length: Math.ceil(sheets.length / ANSWERS_PER_PAGE) },
      (_, page) => sheets.slice(page * ANSWERS_PER_PAGE, (page + 1) * ANSWERS_PER_PAGE),
    );
    const origin = html`<small
      >${t(`sheet-${size}`)} · ${t(`sheet-${difficulty}`)} · ${t('seed')} <bdi>${seed}</bdi></small
    >`;
    return html`${this.#renderForm()}
      <div class="pages">
        ${sheets.map(
          ({ title, maze }) =>
            html`<section class="page sheet">
              <div class="heading">
                <h2>${title}</h2>
                <span class="name">${t('sheet-name')}</span>
              </div>
              <p>${t('sheet-task')}</p>
              ${renderMaze(maze, title, false)} ${origin}
            </section>`,
        )}
        ${answerPages.map(
          (answers) =>
            html`<section class="page">
              <h2>${t('sheet-answers')}</h2>
              <div class="answers">
                ${answers.map(
                  ({ title, maze }) =>
                    html`<figure>
                      <figcaption>${title}</figcaption>
                      ${renderMaze(maze, `${t('sheet-answers')}: ${title}`, true)}
                    </figure>`,
                )}
              </div>
              ${origin}
            </section>`,
        )}
      </div>`;
  }
}
