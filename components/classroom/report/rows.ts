// The states that a student's row goes through.
import type { Spent } from '../../common/engine/job.js';
import { wordResult, type CheckResult } from '../../exercises/check-result.js';
import type { Exercise } from '../../exercises/exercise.js';
import type { Exhibit } from '../../exercises/exercises.js';
import { say, type Texts, type Wording } from '../../exercises/wording.js';
import type { Opened } from '../roster/hand-in.js';
import type { Student } from '../roster/roster.js';
import type { Check, Row } from './marks.js';

/** It is `waiting` if there is a file to mark. */
export function openedRow({ id, name }: Student, opened: Opened): Row {
  const row = { id, name, note: opened.note, paths: opened.paths, checks: [] };
  if ('status' in opened) return { ...row, status: opened.status };
  return { ...row, status: 'waiting', file: opened.handIn.main, language: opened.language };
}

/** An error is given in its own words, which say the most. */
function noAnswerOf(reason: Wording, texts: Texts): Check['noAnswer'] {
  const params: Partial<Wording['params']> = reason.params;
  const { error, line, status } = params ?? {};
  const isError = error !== undefined || status !== undefined;
  const own = error ? { code: line ? 'error-on-line' : 'error', params: reason.params } : reason;
  return { message: say(own, texts, 'en'), persianMessage: say(own, texts, 'fa'), isError };
}

const ENGINE_LIMITS: readonly string[] = ['out-of-steps', 'out-of-memory'] satisfies Spent[];

export function checkOf(result: CheckResult<Exhibit>, { texts }: Exercise): Check {
  const { passed, verdict, counts, replay, noAnswer } = result;
  const persian = wordResult(result, texts, 'fa');
  const outranEngine = !passed && result.sentences.some(({ code }) => ENGINE_LIMITS.includes(code));
  return {
    ...wordResult(result, texts, 'en'),
    passed,
    verdict,
    counts,
    persian,
    ...(replay && { replay }),
    ...(outranEngine && { outranEngine }),
    ...(noAnswer && { noAnswer: noAnswerOf(noAnswer, texts) }),
  };
}

export function gradedRow(row: Row, checks: readonly Check[]): Row {
  return { ...row, status: 'graded', checks };
}

/** Whatever a hand-in does to a judge, or a judge to it, it is no zero, and the rest are marked. */
export function refusedRow(row: Row, code: 'not-marked' | 'our-fault', reason: string): Row {
  return {
    ...row,
    status: 'unreadable',
    note: { code, params: { reason } },
  };
}
