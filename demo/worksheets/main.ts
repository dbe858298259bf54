import { html, LitElement } from 'lit';
import { mazeToSvg, type Maze } from 'puzzle-elements/maze-solver/engine';
import { readAddress, writeAddress } from '../address.js';
import { DIFFICULTIES, sheetMaze, SIZES, type SheetChoice } from './sheets.js';
import { en, fa } from './strings.js';

const COUNTS = ['1', '2', '4', '8', '12', '20', '30'];
const ANSWERS_PER_PAGE = 4;

const isPersian = (readAddress('lang') ?? navigator.language.slice(0, 2)) === 'fa';
const strings = isPersian ? fa : en;
const numeral = (value: number) => value.toLocaleString(isPersian ? 'fa' : 'en');
const drawSeed = () => String(Math.floor(Math.random() * 1e6));

function chosen<Option extends string>(
  name: string,
  options: readonly Option[],
  fallback: Option,
): Option {
  return options.find((option) => option === readAddress(name)) ?? fallback;
}

const keysOf = <Table extends object>(table: Table) => Object.keys(table) as (keyof Table)[];

function renderMaze(maze: Maze, label: string, route: boolean) {
  const svg = mazeToSvg(maze, { look: 'lines', route });
  return html`<img alt=${label} src="data:image/svg+xml,${encodeURIComponent(svg)}" />`;
}

/** A form, and under it the pages that it prints. Its settings live in the address. */
class MazeWorksheets extends LitElement {
  #settings: SheetChoice & { count: string } = {
    size: chosen('size', keysOf(SIZES), 'medium'),
    difficulty: chosen('difficulty', keysOf(DIFFICULTIES), 'fair'),
    count: chosen('count', COUNTS, '4'),
    seed: readAddress('seed') ?? drawSeed(),
  };

  #set(name: string, value: string): void {
    this.#settings = { ...this.#settings, [name]: value };
    this.requestUpdate();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override updated(): void {
    writeAddress({ ...this.#settings });
  }

  #renderSelect(name: 'size' | 'difficulty' | 'count', options: [value: string, text: string][]) {
    const change = ({ target }: Event) => this.#set(name, (target as HTMLSelectElement).value);
    return html`<label>
      <span class="muted">${strings[name]}</span>
      <select name=${name} @change=${change}>
        ${options.map(([value, text]) => html`<option value=${value} .selected=${value === this.#settings[name]}>${text}</option>`)}
      </select>
    </label>`;
  }

  #renderForm() {
    const typeSeed = ({ target }: Event) => this.#set('seed', (target as HTMLInputElement).value);
    return html`<header>
      <a href="./#lang=${document.documentElement.lang}">${strings.back}</a>
      <h1>${strings.title}</h1>
      <p class="muted">${strings.lead}</p>
      <div class="actions">
        ${this.#renderSelect(
          'size',
          keysOf(SIZES).map((size) => [size, strings[size]]),
        )}
        ${this.#renderSelect(
          'difficulty',
          keysOf(DIFFICULTIES).map((level) => [level, strings[level]]),
        )}
        ${this.#renderSelect(
          'count',
          COUNTS.map((count) => [count, numeral(Number(count))]),
        )}
        <label>
          <span class="muted">${strings.seed}</span>
          <input
            type="text"
            name="seed"
            size="8"
            .value=${this.#settings.seed}
            @change=${typeSeed}
          />
        </label>
        <button @click=${() => this.#set('seed', drawSeed())}>${strings.another}</button>
        <button class="primary" @click=${() => print()}>${strings.print}</button>
      </div>
    </header>`;
  }

  protected override render() {
    const { size, difficulty, seed, count } = this.#settings;
    const sheets = Array.from({ length: Number(count) }, (_, index) => ({
      title: `${strings.maze} ${numeral(index + 1)}`,
      maze: sheetMaze(this.#settings, index + 1),
    }));
    const answerPages = Array.from(
      { length: Math.ceil(sheets.length / ANSWERS_PER_PAGE) },
      (_, page) => sheets.slice(page * ANSWERS_PER_PAGE, (page + 1) * ANSWERS_PER_PAGE),
    );
    const origin = html`<small
      >${strings[size]} · ${strings[difficulty]} · ${strings.seed} <bdi>${seed}</bdi></small
    >`;
    return html`${this.#renderForm()}
      <div class="pages">
        ${sheets.map(
          ({ title, maze }) =>
            html`<section class="page sheet">
              <div class="heading">
                <h2>${title}</h2>
                <span class="name">${strings.name}</span>
              </div>
              <p>${strings.task}</p>
              ${renderMaze(maze, title, false)} ${origin}
            </section>`,
        )}
        ${answerPages.map(
          (answers) =>
            html`<section class="page">
              <h2>${strings.answers}</h2>
              <div class="answers">
                ${answers.map(
                  ({ title, maze }) =>
                    html`<figure>
                      <figcaption>${title}</figcaption>
                      ${renderMaze(maze, `${strings.answers}: ${title}`, true)}
                    </figure>`,
                )}
              </div>
              ${origin}
            </section>`,
        )}
      </div>`;
  }
}

Object.assign(document.documentElement, isPersian ? { lang: 'fa', dir: 'rtl' } : {});
customElements.define('maze-worksheets', MazeWorksheets);
