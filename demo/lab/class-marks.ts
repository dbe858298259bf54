import type { MazeSolver, Report } from 'puzzle-elements';
import { toCsv } from './csv.js';
import { readSource, type SourceFile } from './source-files.js';

export interface Marks {
  passed: number;
  total: number;
  extraPassed: number;
  extraTotal: number;
  dialect: string;
  unlisted: string;
}

/** One student's row. While it waits its turn it has neither marks nor a fault. */
export interface Row {
  name: string;
  marks?: Marks;
  fault?: string;
}

/** Reports hold every maze and route, so only this much of each is kept. */
function summarise({ passed, total, cases }: Report): Omit<Row, 'name'> {
  const extra = cases.filter(({ group }) => group === 'extra');
  const failed = cases.find((each) => !each.passed);
  return {
    fault: failed ? `${failed.name}: ${failed.message}` : '',
    marks: {
      passed,
      total,
      extraPassed: extra.filter((each) => each.passed).length,
      extraTotal: extra.length,
      dialect: cases[0].dialect ?? '',
      unlisted: [...new Set(cases.flatMap(({ unlisted }) => unlisted ?? []))].join(' '),
    },
  };
}

export async function gradeFile(grader: MazeSolver, { file }: SourceFile, signal: AbortSignal) {
  try {
    return summarise(await grader.grade(await readSource(file), { signal }));
  } catch (error) {
    return { fault: (error as Error).message };
  }
}

export function marksAsCsv(rows: Row[]): string {
  const header = [
    'file',
    'passed',
    'total',
    'extra passed',
    'extra total',
    'dialect',
    'unlisted members',
    'first fault',
  ];
  const lines = rows.map(({ name, marks, fault = '' }) => {
    const cells = marks
      ? [
          marks.passed,
          marks.total,
          marks.extraPassed,
          marks.extraTotal,
          marks.dialect,
          marks.unlisted,
        ]
      : Array<string>(6).fill('');
    return [name, ...cells, fault];
  });
  return toCsv([header, ...lines]);
}
