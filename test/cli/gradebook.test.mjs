import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { importSource } from '../support/source.mjs';

const { Gradebook } = await importSource('cli/gradebook/gradebook.ts');

const graded = (id, passed, name = 'Student') => {
  const checks = Array.from({ length: 12 }, (_, index) => ({
    counts: true,
    passed: index < passed,
  }));
  return { id, name, status: 'graded', checks };
};

const ROWS = [graded('11', 11), graded('12', 0), { id: '13', name: 'C', status: 'unreadable' }];

function fill(text, { rows = ROWS, regrade, ...options } = {}) {
  const { csv, warnings } = new Gradebook(Buffer.from(text), options).fill({ rows }, { regrade });
  return { lines: csv.split('\r\n'), warnings };
}

const MOODLE = [
  'Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade)',
  'Participant 11,"A, Student",Submitted,,12.00,-',
  'Participant 12,Student B,Submitted,,12.00,-',
  'Participant 13,Student C,Submitted,,12.00,-',
  'Participant 14,Student D,No submission,3.00,12.00,-',
  '',
];

describe('Moodle’s worksheet', () => {
  it('gets the marks, and no other change', () => {
    const filled = MOODLE.with(1, MOODLE[1].replace(',,', ',11,')).with(
      2,
      MOODLE[2].replace(',,', ',0,'),
    );
    assert.deepEqual(fill(MOODLE.join('\n')), { lines: filled, warnings: [] });
  });

  it('tells who handed nothing in', () => {
    const absent = new Gradebook(Buffer.from(MOODLE.join('\n')), {}).absentFrom(ROWS);
    assert.deepEqual(
      absent.map(({ id, name, status }) => [id, name, status]),
      [['14', 'Student D', 'missing']],
    );
  });

  it('keeps a grade that the teacher gave, unless told otherwise', () => {
    const rows = [graded('14', 9), graded('99', 1)];
    const { lines, warnings } = fill(MOODLE.join('\n'), { rows });
    assert.deepEqual(lines, MOODLE);
    assert.match(warnings.join('\n'), /\(14\) keeps the gradebook’s 3\.00.*\n.*\(99\) has no row/);
    assert.match(fill(MOODLE.join('\n'), { rows, regrade: true }).lines[4], /,9,12\.00/);
  });

  it('is read in Persian, and scaled', () => {
    const text = '\ufeffشناسه,نام کامل,نمره,حداکثر نمره\r\nشرکت‌کننده ۱۱,الف,,20.00';
    const { lines, warnings } = fill(text, { rows: [ROWS[0]] });
    assert.deepEqual(lines, [
      '\ufeffشناسه,نام کامل,نمره,حداکثر نمره',
      'شرکت‌کننده ۱۱,الف,18.33,20.00',
    ]);
    assert.match(warnings[0], /out of 20/);
  });

  it('asks for the column in a language that it does not know', () => {
    const text = 'Tunniste,Nimi,Arvosana,Enintään\nOsallistuja 11,A,,"10,00"';
    assert.throws(() => fill(text), /--column with one of .*“Arvosana”/);
    assert.equal(fill(text, { column: 'Arvosana' }).lines[1], 'Osallistuja 11,A,"9,17","10,00"');
  });

  it('matches work that came by hand under an id', () => {
    assert.match(fill(MOODLE.join('\n'), { rows: [graded('12.js', 5, '12')] }).lines[2], /,5,/);
  });
});

describe('Canvas’s export', () => {
  const CANVAS = [
    'Student;ID;Section;Quiz (7);Maze (8);Current Score',
    ';;;;Manual Posting;',
    'Points Possible;;;5,00;100,00;(read only)',
    'A, Student;11;1;4,00;;80',
  ];

  it('gets them in the column of the assignment’s title, in its own notation', () => {
    const { lines } = fill(CANVAS.join('\r\n'), { title: 'Maze' });
    assert.deepEqual(lines, CANVAS.with(3, 'A, Student;11;1;4,00;91,67;80'));
  });

  it('asks which of several assignments it is', () => {
    assert.throws(() => fill(CANVAS.join('\n')), /one of “Quiz \(7\)”, “Maze \(8\)”\.$/);
    assert.match(fill(CANVAS.join('\n'), { column: 'Maze' }).lines[3], /;91,67;/);
  });

  it('says so when it has no maximum, and reads an id as a spreadsheet rewrites it', () => {
    const { lines, warnings } = fill('Student,ID,Section,Maze (8)\nA,11.0,1,');
    assert.equal(lines[1], 'A,11.0,1,11');
    assert.match(warnings[0], /maximum could not be read.*out of 12/);
  });
});

describe('a gradebook that is refused', () => {
  const REFUSALS = [
    ['Name,Mark\nA,1', /neither Moodle’s/],
    [Buffer.from('Student,ID,Maze (8)\n\xc7\xe1\xdd,11,', 'latin1'), /not CSV in UTF-8/],
    ['PK\x03\x04\0', /not CSV in UTF-8/],
    ['Student,ID,Maze (8)\nA,11,\nB,11,', /two rows for the id 11/],
    ['Student,ID,Maze (8)\n"A,11,\nB,12,', /Row 2 has a misplaced quote/],
  ];
  for (const [text, message] of REFUSALS) {
    it(String(message), () => assert.throws(() => fill(text), message));
  }
});
