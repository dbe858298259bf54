// The states that a student's row goes through.
import type { Opened } from '../roster/hand-in.js';
import type { Student } from '../roster/roster.js';
import type { Check, Row } from './marks.js';

/** It is `waiting` if there is a file to mark. */
export function openedRow({ id, name }: Student, opened: Opened): Row {
  const row = { id, name, note: opened.note, paths: opened.paths, checks: [] };
  if ('status' in opened) return { ...row, status: opened.status };
  return { ...row, status: 'waiting', file: opened.handIn.main };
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
