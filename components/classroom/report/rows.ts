// The states that a student's row goes through.
import { wordResult, type CheckResult } from '../../exercises/check-result.js';
import type { Exercise } from '../../exercises/exercise.js';
import type { Replay } from '../../exercises/exercises.js';
import type { Opened } from '../roster/hand-in.js';
import type { Student } from '../roster/roster.js';
import type { Check, Row } from './marks.js';

/** It is `waiting` if there is a file to mark. */
export function openedRow({ id, name }: Student, opened: Opened): Row {
  const row = { id, name, note: opened.note, paths: opened.paths, checks: [] };
  if ('status' in opened) return { ...row, status: opened.status };
  return { ...row, status: 'waiting', file: opened.handIn.main };
}

export function checkOf(result: CheckResult<Replay>, { texts }: Exercise): Check {
  const { passed, verdict, counts, replay } = result;
  const persian = wordResult(result, texts, 'fa');
  return {
    ...wordResult(result, texts, 'en'),
    passed,
    verdict,
    counts,
    persian,
    ...(replay && { replay }),
  };
}

export function gradedRow(row: Row, checks: readonly Check[]): Row {
  return { ...row, status: 'graded', checks };
}

/** Whatever one hand-in does to a judge, it is no zero, and the rest of the class is marked. */
export function refusedRow(row: Row, { message }: Error): Row {
  return {
    ...row,
    status: 'unreadable',
    note: { code: 'not-marked', params: { reason: message } },
  };
}
