import type { Marks, Row } from '../../components/classroom/report/marks.js';
import { gradedRow, openedRow, refusedRow } from '../../components/classroom/report/rows.js';
import { openHandIn } from '../../components/classroom/roster/hand-in.js';
import type { Roster, Student } from '../../components/classroom/roster/roster.js';
import type { Wanted } from '../../components/classroom/roster/wanted.js';
import { UsageError } from '../usage-error.js';
import type { Marker } from './marker.js';

export interface Marking {
  marker: Marker;
  wanted: Wanted;
  /** How many students are marked at once. */
  jobs: number;
  signal: AbortSignal;
  onProgress: (done: number, total: number) => void;
}

async function markStudent(student: Student, { marker, wanted, signal }: Marking) {
  const opened = await openHandIn(student, wanted);
  const { ignored } = opened;
  const row = openedRow(student, opened);
  if (!('handIn' in opened)) return { row, ignored };
  try {
    return { row: gradedRow(row, await marker.mark(opened.handIn, signal)), ignored };
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof UsageError) throw error;
    return { row: refusedRow(row, error as Error), ignored };
  }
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
