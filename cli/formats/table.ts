import {
  firstFaultOf,
  maxOf,
  noteInEnglish,
  scoreOf,
  silenceOf,
} from '../../components/classroom/report/marks.js';
import { difficultiesOf, type Marks, type Row } from '../../components/classroom/report/marks.js';
import { isClutter } from '../../components/classroom/roster/class-file.js';
import { excerpt } from '../../components/common/engine/errors.js';
import { fill } from '../../components/common/engine/template.js';
import { plainLine } from '../terminal.js';

const LONGEST_REMARK = 120;
const MOST_NAMED = 3;

/** Vowel marks and Persian's half space take up no column. */
const widthOf = (text: string) => text.replace(/[\p{M}\p{Cf}]/gu, '').length;

function aligned(table: string[][]): string[] {
  const cells = table.map((line) => line.map(plainLine));
  const widths = cells[0].map((_, column) =>
    cells.reduce((widest, line) => Math.max(widest, widthOf(line[column])), 0),
  );
  const pad = (cell: string, column: number) => cell + ' '.repeat(widths[column] - widthOf(cell));
  return cells.map((line) => line.map(pad).join('  ').trimEnd());
}

function remarkOn(row: Row): string {
  // The note of a program that never answered has said it all.
  const fault = silenceOf(row) ? undefined : firstFaultOf(row);
  const faultText = fault && excerpt(`${fault.name}: ${fault.message}`, LONGEST_REMARK);
  return [noteInEnglish(row), faultText].filter(Boolean).join(' ');
}

function checkLines({ checks }: Row): string[] {
  const lines = checks.map(({ passed, counts, name, message }) => [
    passed ? 'pass' : 'FAIL',
    counts ? name : `${name} (extra)`,
    message,
  ]);
  return lines.length > 0 ? ['', ...aligned(lines)] : [];
}

function summaryLines(marks: Marks): string[] {
  const { rows, ignored, seed } = marks;
  const counts = ['graded', 'missing', 'unreadable', 'ambiguous']
    .map((status) => ({ status, count: rows.filter((row) => row.status === status).length }))
    .filter(({ count }) => count > 0)
    .map(({ status, count }) => `${count} ${status}`);
  const students = fill('{count} {count:student|students}', { count: rows.length });
  const lines = [`${students}: ${counts.join(', ')}. Seed: ${seed}`];

  const hardest = difficultiesOf(marks).slice(0, MOST_NAMED);
  if (rows.length > 1 && hardest.length > 0) {
    const named = hardest.map(({ check, failed }) => `${check.name} (${failed} failed)`);
    lines.push(`Hardest: ${named.join(', ')}`);
  }
  const strays = ignored.filter((path) => !isClutter(path));
  const clutter = ignored.length - strays.length;
  const parts = [
    ...strays.slice(0, MOST_NAMED),
    ...(strays.length > MOST_NAMED ? [`${strays.length - MOST_NAMED} more`] : []),
    ...(clutter > 0 ? [fill('{clutter} {clutter:file|files} left by tools', { clutter })] : []),
  ];
  if (parts.length > 0) lines.push(`Ignored: ${parts.join(', ')}`);
  return lines.map(plainLine);
}

/** The mark comes first, where a right-to-left name cannot move it. One student gets each case. */
export function marksAsTable(marks: Marks): string {
  const max = maxOf(marks);
  const markOf = (row: Row) => {
    const score = scoreOf(row, max);
    return score === null ? row.status : `${score}/${max ?? ''}`;
  };
  const lines = marks.rows.map((row) => [markOf(row), row.id, row.name, remarkOn(row)]);
  const table = aligned([['Mark', 'ID', 'Student', 'Note'], ...lines]);
  const checks = marks.rows.length === 1 ? checkLines(marks.rows[0]) : [];
  return [...table, ...checks, '', ...summaryLines(marks), ''].join('\n');
}
