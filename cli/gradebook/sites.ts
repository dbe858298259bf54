// Where Moodle's worksheet and Canvas's export keep each student's id, name and grade.
import { toLatinDigits } from '../../components/common/engine/numbers.js';

export type Line = readonly string[];

export interface Site {
  /** The columns that a mark could go in. Where there is not just one, the teacher is asked. */
  readonly gradeColumns: readonly number[];
  idOf(line: Line): string | undefined;
  nameOf(line: Line): string;
  /** The cell that says what the grade in this column is out of. */
  maximumOf(line: Line, column: number): string | undefined;
}

const MOODLE_ID = /^\p{L}[^\p{Nd},;\t]*(\d+)$/u;
const MOODLE_GRADE = /^(grade|نمره|bewertung|note|calificación|valutazione|nota|cijfer)$/i;
const MOODLE_MAXIMUM = /^(maximum grade|حداکثر نمره|بیشترین نمره)$/i;
const CANVAS_ASSIGNMENT = /\(\d+\)$/;

export const tidy = (cell = '') => toLatinDigits(cell.normalize('NFKC')).trim();

const columnsLike = (header: Line, pattern: RegExp) =>
  header.flatMap((cell, column) => (pattern.test(tidy(cell)) ? [column] : []));

function canvas(header: Line, lines: readonly Line[], title?: string): Site | undefined {
  const idColumn = columnsLike(header, /^ID$/i).at(0);
  if (!idColumn || idColumn > 2) return undefined;
  const assignments = columnsLike(header, CANVAS_ASSIGNMENT);
  const titled = assignments.filter(
    (column) => tidy(header[column]).replace(CANVAS_ASSIGNMENT, '').trim() === tidy(title),
  );
  // "Points Possible" is translated, and a line of posting policies may come before it.
  const points = lines.find((line) => !tidy(line[idColumn]) && tidy(line[0]));
  return {
    gradeColumns: titled.length > 0 ? titled : assignments,
    idOf: (line) => /^(\d+)(\.0+)?$/.exec(tidy(line[idColumn]))?.[1],
    nameOf: (line) => line.slice(0, idColumn).join(', ').trim(),
    maximumOf: (_line, column) => points?.[column],
  };
}

function moodle(header: Line, lines: readonly Line[]): Site | undefined {
  const idOf = (line: Line) => MOODLE_ID.exec(tidy(line[0]))?.[1];
  const first = lines.find((line) => line.some((cell) => tidy(cell)));
  if (!tidy(header[0]) || !tidy(header[1]) || idOf(header) || !first || !idOf(first)) return;
  const maximum = columnsLike(header, MOODLE_MAXIMUM).at(0);
  // Under anonymous marking the status follows the identifier, and there is no name.
  const isAnonymous = /^(status|وضعیت)$/i.test(tidy(header[1]));
  return {
    gradeColumns: columnsLike(header, MOODLE_GRADE),
    idOf,
    nameOf: (line) => line[isAnonymous ? 0 : 1].trim(),
    maximumOf: (line, column) => line[maximum ?? column + 1],
  };
}

/** Takes `header` for the line of headings. `title` is the assignment's. */
export function siteOf(header: Line, lines: readonly Line[], title?: string): Site | undefined {
  return canvas(header, lines, title) ?? moodle(header, lines);
}
