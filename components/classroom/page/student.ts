// One student: a line of the sheet, which opens to their cases and a replay.
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { exerciseNamed, type ExerciseName, type Exhibit } from '../../exercises/exercises.js';
import { firstFaultOf, notesOf, scoreOf, shareOf } from '../report/marks.js';
import type { Check, Row } from '../report/marks.js';
import { directionOf, worded, type Words } from './wording.js';

export interface StudentView {
  exercise: ExerciseName;
  row: Row;
  max: number | null;
  /** The check that is replayed, or -1 for none. It is absent while the student is closed. */
  shown?: number;
  show: (index: number | undefined) => void;
}

/** The page defines the element. It shows a replay that it refuses, so that is not thrown too. */
function elementFor(name: ExerciseName, replay: Exhibit): HTMLElement {
  const exercise = exerciseNamed(name);
  const element = document.createElement(exercise.tag);
  exercise.replay(element, replay)?.catch(() => undefined);
  return element;
}

function renderCheck(check: Check, index: number, { shown, show }: StudentView, t: Words) {
  const { name, message } = worded(check, t);
  const verdict = check.passed ? 'passed' : 'failed';
  return html`<li class="${verdict} ${index === shown ? 'shown' : ''}">
    <span class="tick" role="img" aria-label=${t(verdict)}>${check.passed ? '✓' : '✕'}</span>
    <p>
      <b><bdi>${name}</bdi></b> ${check.counts ? nothing : html`<small>${t('extra')}</small>`}
      <bdi class="message" dir=${directionOf(message, t)}>${message}</bdi>
    </p>
    ${
      check.replay
        ? html`<button aria-pressed=${index === shown} @click=${() => show(index)}>
            ${t('replay')}<span class="unseen">: ${name}</span>
          </button>`
        : nothing
    }
  </li>`;
}

function renderDetails(view: StudentView, t: Words) {
  const { file, checks, paths } = view.row;
  const replay = checks.find((_, index) => index === view.shown)?.replay;
  const listed = file ? [file] : paths;
  return html`<div class="details">
    ${notesOf(view.row).map((note) => html`<p class="note">${t.phrase(note)}</p>`)}
    ${
      listed.length > 0
        ? html`<p class="files muted">
            ${t(file ? 'marked-file' : 'handed-in')}:
            ${listed.map((path) => html`<code>${path}</code> `)}
          </p>`
        : nothing
    }
    <div class="cases">
      <ol>
        ${checks.map((check, index) => renderCheck(check, index, view, t))}
      </ol>
      ${
        replay
          ? html`<div class="replay">
              ${guard([replay], () => elementFor(view.exercise, replay))}
            </div>`
          : nothing
      }
    </div>
  </div>`;
}

function renderMark({ row, max }: StudentView, t: Words) {
  if (row.status !== 'graded') {
    return html`<span class="badge ${row.status}">${t(`status-${row.status}`)}</span>`;
  }
  return html`<b class=${shareOf(row) === 1 ? 'full' : ''}>${t.number(scoreOf(row, max) ?? 0)}</b>
    <small>${t('of-max', { max: max ?? 0 })}</small>`;
}

function remarkOn(row: Row, t: Words): string {
  const notes = notesOf(row);
  if (notes.length > 0) return notes.map(t.phrase).join(' ');
  const fault = firstFaultOf(row);
  return fault ? `${worded(fault, t).name}: ${worded(fault, t).message}` : '';
}

export function renderStudent(view: StudentView, t: Words) {
  const { row, shown, show } = view;
  const isOpen = shown !== undefined;
  const toggle = () => show(isOpen ? undefined : row.checks.findIndex(({ replay }) => replay));
  const remark = remarkOn(row, t);
  const counted = row.checks.filter(({ counts }) => counts);
  return html`<li class="student">
    <button class="line" aria-expanded=${isOpen} @click=${toggle}>
      <span class="who">
        <bdi>${row.name}</bdi>
        ${row.id.startsWith(row.name) ? nothing : html`<small><bdi>${row.id}</bdi></small>`}
      </span>
      <span class="mark">${renderMark(view, t)}</span>
      <span class="strip" aria-hidden="true">
        ${counted.map(({ passed }) => html`<i class=${passed ? 'passed' : 'failed'}></i>`)}
      </span>
      <span class="remark muted" dir=${directionOf(remark, t)}>${remark}</span>
    </button>
    ${isOpen ? renderDetails(view, t) : nothing}
  </li>`;
}
