/**
 * Where a spreadsheet could see a formula begin. Some locales split a line at semicolons or tabs
 * whatever the quotes say, so those count as the start of a cell too.
 */
const BEFORE_FORMULA = /(^|[;\t\r\n])(?=[\s"]*[=+\-@\uff1d\uff0b\uff0d\uff20])|^(?=[\t\r])/g;

function cellOf(value: string | number): string {
  if (typeof value === 'number') return String(value);
  return `"${value.replace(BEFORE_FORMULA, "$1'").replaceAll('"', '""')}"`;
}

/** The byte-order mark makes Excel read it as UTF-8. */
export function toCsv(rows: (string | number)[][]): string {
  return `\ufeff${rows.map((row) => `${row.map(cellOf).join(',')}\r\n`).join('')}`;
}
