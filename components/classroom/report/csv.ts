import { firstFaultOf, maxOf, noteInEnglish, scoreOf, type Marks } from './marks.js';

type Cell = string | number | null;

const HEADER = ['id', 'name', 'file', 'status', 'score', 'max', 'note', 'first fault', 'seed'];

/**
 * Where a spreadsheet could see a formula begin. Some locales split a line at semicolons or tabs
 * whatever the quotes say, so those count as the start of a cell too.
 */
const BEFORE_FORMULA = /(^|[;\t\r\n])(?=[\s"]*[=+\-@\uff1d\uff0b\uff0d\uff20])|^(?=[\t\r])/g;

function quote(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  return `"${cell.replace(BEFORE_FORMULA, "$1'").replaceAll('"', '""')}"`;
}

/** The byte-order mark makes Excel read it as UTF-8. */
export function marksAsCsv(marks: Marks): string {
  const max = maxOf(marks);
  const lines = marks.rows.map((row): Cell[] => {
    const { id, name, file = '', status } = row;
    const fault = firstFaultOf(row);
    const faultText = fault ? `${fault.name}: ${fault.message}`.replaceAll('\n', ' ') : '';
    const score = scoreOf(row, max);
    return [id, name, file, status, score, max, noteInEnglish(row), faultText, marks.seed];
  });
  return `\ufeff${[HEADER, ...lines].map((line) => `${line.map(quote).join(',')}\r\n`).join('')}`;
}
