// A class's marks as plain data, which every output is written from.
import { fill } from '../../common/engine/template.js';
import type { ExerciseName, Exhibit } from '../../exercises/exercises.js';
import type { Unmarked } from '../roster/hand-in.js';
import { noteMessages, type Note } from '../roster/messages.js';

/** A check's result as a sheet keeps it: in words, so that a stored sheet needs no judge to be read. */
export interface Check {
  readonly name: string;
  readonly passed: boolean;
  readonly verdict: string;
  readonly message: string;
  /** Whether it is part of the mark. */
  readonly counts: boolean;
  readonly replay?: Exhibit;
  readonly persian?: { readonly name: string; readonly message: string };
  /** Whether it was lost to a limit that the command has, and a page has not. */
  readonly outranEngine?: boolean;
  /** Why the program gave no answer at all. `isError` if it crashed or did not compile. */
  readonly noAnswer?: {
    readonly message: string;
    readonly persianMessage: string;
    readonly isError: boolean;
  };
}

/** One student's line of the sheet. Only a page that is still marking has `waiting` ones. */
export interface Row {
  readonly id: string;
  readonly name: string;
  readonly status: 'graded' | 'waiting' | Unmarked;
  /** The file that was marked. */
  readonly file?: string;
  /** The name of the language that it is in. */
  readonly language?: string;
  /** On the hand-in. `notesOf` adds what follows from its checks. */
  readonly note?: Note;
  readonly checks: readonly Check[];
  /** The input's paths that are this student's. */
  readonly paths: readonly string[];
}

export interface Marks {
  readonly exercise: ExerciseName;
  readonly title?: string;
  readonly seed: string;
  /** What a full mark is worth. Without it, each check that counts is one point. */
  readonly points?: number;
  readonly rows: readonly Row[];
  readonly ignored: readonly string[];
}

export const roundMark = (mark: number) => Math.round(mark * 100) / 100;

const counted = ({ checks }: Row) => checks.filter(({ counts }) => counts);

/** The part of a full mark that was earned, or `null` for a student with no mark. */
export function shareOf(row: Row): number | null {
  if (row.status !== 'graded') return null;
  const checks = counted(row);
  return checks.filter(({ passed }) => passed).length / checks.length;
}

/** A full mark, or `null` if nobody was marked and the assignment does not say. */
export function maxOf({ points, rows }: Marks): number | null {
  const graded = rows.find(({ status }) => status === 'graded');
  return points ?? (graded ? counted(graded).length : null);
}

export function scoreOf(row: Row, max: number | null): number | null {
  const share = shareOf(row);
  return share === null || max === null ? null : roundMark(share * max);
}

/** An extra check is no fault, since it costs nothing. */
export const firstFaultOf = (row: Row) => counted(row).find(({ passed }) => !passed);

/** Why a program earned nothing, if it never gave an answer. */
export function silenceOf(row: Row): Check['noAnswer'] {
  const tried = counted(row).filter(({ verdict }) => verdict !== 'skipped');
  const isSilent = tried.every(({ passed, noAnswer }) => !passed && noAnswer);
  return isSilent ? tried.at(0)?.noAnswer : undefined;
}

const asSentence = (text: string) => (/[.!?…]\u2069?$/.test(text) ? text : `${text}.`);

/** A row that has any needs a look, so no zero is a silent one. */
export function notesOf(row: Row): Note[] {
  const silence = silenceOf(row);
  const notes: Note[] = row.note ? [row.note] : [];
  const count = counted(row).filter(({ outranEngine }) => outranEngine).length;
  if (count > 0) notes.push({ code: 'outran-engine', params: { count } });
  if (!silence) return notes;
  const params = {
    reason: asSentence(silence.message),
    persianReason: asSentence(silence.persianMessage),
  };
  return [{ code: 'no-answer', params }, ...notes];
}

export function noteInEnglish(row: Row): string {
  if (row.status === 'waiting') return 'Not marked yet.';
  return notesOf(row)
    .map(({ code, params }) => fill(noteMessages[code], params))
    .join(' ');
}

export interface Difficulty {
  readonly check: Check;
  /** Its place among each student's checks, since two may have one name. */
  readonly index: number;
  readonly failed: number;
}

/** The checks that somebody failed, the hardest first. */
export function difficultiesOf({ rows }: Marks): Difficulty[] {
  const graded = rows.filter(({ status }) => status === 'graded');
  return (graded.at(0)?.checks ?? [])
    .map((check, index) => {
      const failed = graded.filter(({ checks }) => checks.at(index)?.passed === false).length;
      return { check, index, failed };
    })
    .filter(({ failed }) => failed > 0)
    .sort((a, b) => Number(b.check.counts) - Number(a.check.counts) || b.failed - a.failed);
}

/** A seed that no student can have seen. A spreadsheet takes none of them for a number. */
export function drawSeed(): string {
  const LETTERS = 'bcdfghjkmnpqrstvwxyz';
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => LETTERS[byte % LETTERS.length]).join('');
}
