import Papa from 'papaparse';
import { maxOf, roundMark, shareOf } from '../../components/classroom/report/marks.js';
import type { Marks, Row } from '../../components/classroom/report/marks.js';
import type { Student } from '../../components/classroom/roster/roster.js';
import { MEGABYTE, readText } from '../../components/common/engine/text.js';
import { UsageError } from '../usage-error.js';
import { siteOf, tidy, type Line, type Site } from './sites.js';

const DELIMITERS = [',', ';', '\t'];
const MOST_TITLE_LINES = 10;
const NUMBER = /^(\d+)(?:([.,/])(\d+))?$/;

type Named = Pick<Student, 'id' | 'name'>;

interface Table {
  readonly lines: readonly Line[];
  readonly delimiter: string;
  readonly headerAt: number;
  readonly site: Site;
}

function textOf(bytes: Uint8Array): string {
  const notCsv = new UsageError('It is not CSV in UTF-8. Download it again, or save it as such.');
  try {
    const text = readText(bytes, 64 * MEGABYTE);
    // Writing it back would spoil the names.
    if (!text.includes('\ufffd')) return text;
  } catch {
    throw notCsv;
  }
  throw notCsv;
}

function readTable(text: string, title?: string): Table {
  for (const delimiter of DELIMITERS) {
    const { data: lines, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
    for (const [headerAt, header] of lines.slice(0, MOST_TITLE_LINES).entries()) {
      const site = siteOf(header, lines.slice(headerAt + 1), title);
      if (!site) continue;
      if (errors.length === 0) return { lines, delimiter, headerAt, site };
      throw new UsageError(`Row ${(errors[0].row ?? 0) + 1} has a misplaced quote.`);
    }
  }
  throw new UsageError(
    'It is neither Moodle’s grading worksheet, whose first column reads like “Participant 4115”, nor Canvas’s export, which starts with “Student,ID”.',
  );
}

function gradeColumn({ lines, headerAt, site }: Table, asked?: string): number {
  const header = lines[headerAt].map((cell) => cell.trim());
  const isAsked = (cell: string) => [cell, cell.replace(/ *\(\d+\)$/, '')].includes(asked ?? '');
  const columns = asked
    ? header.flatMap((cell, column) => (isAsked(cell) ? [column] : []))
    : site.gradeColumns;
  if (columns.length === 1) return columns[0];
  const choices = columns.length > 1 ? columns.map((column) => header[column]) : header;
  const list = choices.map((cell) => `“${cell}”`).join(', ');
  throw new UsageError(`Which column takes the marks? Give --column with one of ${list}.`);
}

function scaleWarning(outOf: number | undefined, max: number): string {
  return outOf === undefined
    ? `The gradebook’s maximum could not be read, so marks in it are out of ${max}.`
    : `The gradebook is out of ${outOf}, so its marks are scaled.`;
}

/** The teacher's own gradebook. Only cells of the grade's column ever change. */
export class Gradebook {
  readonly #table: Table;
  readonly #column: number;
  readonly #hasByteOrderMark: boolean;
  readonly #lineOf = new Map<string, Line>();

  constructor(bytes: Uint8Array, { column, title }: { column?: string; title?: string }) {
    this.#table = readTable(textOf(bytes), title);
    this.#column = gradeColumn(this.#table, column?.trim());
    this.#hasByteOrderMark = bytes[0] >= 0xef;
    const { lines, headerAt, site } = this.#table;
    for (const line of lines.slice(headerAt + 1)) {
      const id = site.idOf(line);
      if (id === undefined) continue;
      if (this.#lineOf.has(id)) throw new UsageError(`It has two rows for the id ${id}.`);
      if (
        line.length > lines[headerAt].length &&
        line.slice(lines[headerAt].length).some(Boolean)
      ) {
        throw new UsageError(`The row for the id ${id} has more cells than there are headings.`);
      }
      this.#lineOf.set(id, line);
    }
  }

  has(student: Named): boolean {
    return this.#find(student) !== undefined;
  }

  /** Rows for those in the gradebook who handed nothing in, and so are in no download. */
  absentFrom(students: readonly Named[]): Row[] {
    const present = new Set(students.map((student) => this.#find(student)));
    return [...this.#lineOf]
      .filter(([, line]) => !present.has(line))
      .map(([id, line]) => ({
        id,
        name: this.#table.site.nameOf(line),
        status: 'missing',
        note: { code: 'nothing-handed-in' },
        checks: [],
        paths: [],
      }));
  }

  /** The CSV with the marks in it, and what the teacher should know of it. */
  fill(marks: Marks, { regrade = false }): { csv: string; warnings: string[] } {
    const max = maxOf(marks) ?? 0;
    const grades = new Map<Line, string>();
    const warnings = new Set<string>();
    for (const row of marks.rows) {
      const share = shareOf(row);
      if (share === null) continue;
      const who = `${row.name} (${row.id})`;
      const line = this.#find(row);
      if (!line || grades.has(line)) {
        warnings.add(`${who} has no row of their own in the gradebook.`);
        continue;
      }
      const { outOf, point } = this.#scaleOf(line);
      if (outOf !== max) warnings.add(scaleWarning(outOf, max));
      const grade = roundMark(share * (outOf ?? max));
      const old = (line.at(this.#column) ?? '').trim();
      if (!old || regrade) grades.set(line, String(grade).replace('.', point));
      else if (numberIn(old)?.value !== grade) {
        warnings.add(`${who} keeps the gradebook’s ${old}. --regrade would make it ${grade}.`);
      }
    }
    return { csv: this.#write(grades), warnings: [...warnings] };
  }

  /** Work that came by hand is matched if its file or folder is named by the id. */
  #find({ id, name }: Named): Line | undefined {
    const key = id.startsWith(`${name}.`) ? name : id;
    return this.#lineOf.get(tidy(key));
  }

  /** The maximum shows how the site writes a decimal point, too. */
  #scaleOf(line: Line): { outOf?: number; point: string } {
    const maximum = numberIn(this.#table.site.maximumOf(line, this.#column) ?? '');
    return { outOf: maximum?.value || undefined, point: maximum?.point ?? '.' };
  }

  #write(grades: ReadonlyMap<Line, string>): string {
    const { lines, delimiter } = this.#table;
    const filled = lines.map((line) => {
      const grade = grades.get(line);
      return grade === undefined ? [...line] : Object.assign([...line], { [this.#column]: grade });
    });
    return (this.#hasByteOrderMark ? '\ufeff' : '') + Papa.unparse(filled, { delimiter });
  }
}

function numberIn(cell: string): { value: number; point?: string } | undefined {
  const match = NUMBER.exec(tidy(cell)) as (string | undefined)[] | null;
  if (!match) return undefined;
  const [, whole = '', point, fraction = '0'] = match;
  return { value: Number(`${whole}.${fraction}`), point };
}
