import { html, nothing } from 'lit';
import type { Attempt } from '../engine/attempt.js';
import { markOf, type GradedCase } from '../engine/grade.js';
import { nameOf, type T } from '../wording.js';
import { renderVerdictIcon } from './result-panel.js';

interface ReportView {
  graded: readonly GradedCase[];
  finished: boolean;
  /** The attempt on the board. */
  shown?: Attempt;
  pick: (attempt: Attempt) => void;
}

export function renderReport({ graded, finished, shown, pick }: ReportView, t: T) {
  // The whole row is a target for a pointer; its button, whose clicks reach it, serves the keyboard.
  const renderRow = (each: GradedCase, index: number) => {
    const { attempt } = each;
    return html`<tr aria-current=${attempt === shown} @click=${() => pick(attempt)}>
      <th scope="row"><button>${nameOf(each, index, t)}</button></th>
      <td>
        <p>
          ${renderVerdictIcon(attempt.outcome.passed, t)} <span>${t.phrase(attempt.finding)}</span>
        </p>
      </td>
    </tr>`;
  };
  const renderGroup = (group: GradedCase['group']) =>
    graded.some((each) => each.group === group)
      ? html`<tbody>
          <tr>
            <th class="muted" scope="col">${t(group)}</th>
            <th class="muted" scope="col">${t('result')}</th>
          </tr>
          ${graded.map((each, index) => (each.group === group ? renderRow(each, index) : nothing))}
        </tbody>`
      : nothing;

  return html`
    ${finished ? html`<p part="mark">${t('mark', markOf(graded))}</p>` : nothing}
    <div part="report">
      <table>
        ${renderGroup('core')} ${renderGroup('extra')}
      </table>
    </div>
  `;
}
