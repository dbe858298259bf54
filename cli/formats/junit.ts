import { maxOf, noteInEnglish, scoreOf } from '../../components/classroom/report/marks.js';
import type { Check, Marks, Row } from '../../components/classroom/report/marks.js';

/** XML 1.0 cannot hold these at all, escaped or not. */
const FORBIDDEN = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

type Attributes = Record<string, string | number>;

const escaped = (text: string) =>
  text.replace(FORBIDDEN, '\ufffd').replace(/[<>&"\t\n\r]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function element(name: string, attributes: Attributes, children: string[] = []): string[] {
  const pairs = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${escaped(`${value}`)}"`,
  );
  const opening = `<${name}${pairs.join('')}`;
  if (children.length === 0) return [`${opening}/>`];
  return [`${opening}>`, ...children.map((line) => `  ${line}`), `</${name}>`];
}

/** An extra case that fails is skipped, so that it does not fail a build. */
function testCase({ name, passed, counts, verdict, message }: Check, classname: string): string[] {
  const fault = counts
    ? element('failure', { type: verdict, message })
    : element('skipped', { message });
  return element('testcase', { name, classname }, passed ? [] : fault);
}

function countsOf(rows: readonly Row[]) {
  const checks = rows.flatMap((row) => row.checks);
  const errors = rows.filter(({ status }) => status !== 'graded').length;
  const failures = checks.filter(({ passed, counts }) => !passed && counts).length;
  return { tests: checks.length + errors, failures, errors };
}

function testSuite(row: Row, marks: Marks, max: number | null): string[] {
  const { id, name, status, checks } = row;
  const facts = { id, status, score: scoreOf(row, max), max, seed: marks.seed };
  const properties = Object.entries(facts).flatMap(([key, value]) =>
    value === null ? [] : element('property', { name: key, value }),
  );
  const error = element('error', { type: status, message: noteInEnglish(row) });
  const cases =
    status === 'graded'
      ? checks.flatMap((check) => testCase(check, id))
      : element('testcase', { name: 'Hand-in', classname: id }, error);
  const skipped = checks.filter(({ passed, counts }) => !passed && !counts).length;
  const children = [...element('properties', {}, properties), ...cases];
  return element('testsuite', { name, ...countsOf([row]), skipped }, children);
}

/** A suite for each student. One who has no mark has an error, and no failure. */
export function marksAsJunit(marks: Marks): string {
  const max = maxOf(marks);
  const suites = marks.rows.flatMap((row) => testSuite(row, marks, max));
  const attributes = { name: marks.title ?? marks.exercise, ...countsOf(marks.rows) };
  const lines = element('testsuites', attributes, suites);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${lines.join('\n')}\n`;
}
