import type { Marks, Row } from '../../components/classroom/report/marks.js';
import { gradedRow, openedRow, refusedRow } from '../../components/classroom/report/rows.js';
import { openHandIn } from '../../components/classroom/roster/hand-in.js';
import type { Roster, Student } from '../../components/classroom/roster/roster.js';
import { UnreadableHandIn } from '../../components/runners/hand-in.js';
import { COMMAND } from '../command/language.js';
import { stopsEverything } from '../usage-error.js';
import type { Marker } from './marker.js';

export interface Marking {
  marker: Pick<Marker, 'wanted' | 'mark'>;
  /** How many students are marked at once. */
  jobs: number;
  signal: AbortSignal;
  onProgress: (done: number, total: number) => void;
  /** A fault in our own code costs that student's row, and the rest are marked. */
  onBug: (error: unknown, student: Student) => void;
}

async function markStudent(student: Student, { marker, signal, onBug }: Marking) {
  const { id, name, files } = student;
  let row: Row = {
    id,
    name,
    status: 'waiting',
    checks: [],
    paths: files.map(({ file }) => file.path),
  };
  let ignored: string[] = [];
  try {
    const opened = await openHandIn(student, marker.wanted);
    ({ ignored } = opened);
    row = openedRow(student, opened);
    if (row.language === COMMAND) row = { ...row, language: undefined };
    if ('handIn' in opened)
      row = gradedRow(row, await marker.mark(opened.handIn, opened.language, signal));
  } catch (error) {
    signal.throwIfAborted();
    if (stopsEverything(error)) throw error;
    if (error instanceof UnreadableHandIn) row = refusedRow(row, 'not-marked', error.message);
    else {
      onBug(error, student);
      row = refusedRow(row, 'our-fault', String(error));
    }
  }
  return { row, ignored };
}

/** Gives a row for each student, in the roster's order. Once it settles, nothing is being marked. */
export async function markClass(
  { students, ignored }: Roster,
  marking: Marking,
): Promise<Pick<Marks, 'rows' | 'ignored'>> {
  const failing = new AbortController();
  const signal = AbortSignal.any([marking.signal, failing.signal]);
  const results: { row: Row; ignored: string[] }[] = [];
  const queue = students.entries();
  let done = 0;

  async function work(): Promise<void> {
    for (const [index, student] of queue) {
      signal.throwIfAborted();
      results[index] = await markStudent(student, { ...marking, signal });
      marking.onProgress(++done, students.length);
    }
  }

  marking.onProgress(0, students.length);
  const workers = Array.from({ length: Math.min(marking.jobs, students.length) }, () =>
    work().catch((error: unknown) => failing.abort(error)),
  );
  await Promise.all(workers);
  signal.throwIfAborted();
  return {
    rows: results.map(({ row }) => row),
    ignored: [...ignored, ...results.flatMap((result) => result.ignored)],
  };
}
