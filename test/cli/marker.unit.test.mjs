import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { importSource } from '../support/source.mjs';

const { markClass } = await importSource('cli/grade/mark-class.ts');
const { noteInEnglish } = await importSource('components/classroom/report/marks.ts');
const { readRoster } = await importSource('components/classroom/roster/roster.ts');
const { JAVASCRIPT_MAZE } = await importSource('components/classroom/roster/wanted.ts');
const { UnreadableHandIn } = await importSource('components/runners/hand-in.ts');

describe('marking a class', () => {
  it('reports a bug in a judge as ours, and marks the rest', async () => {
    const files = ['A.js', 'B.js', 'C.js'].map((path) => ({
      path,
      size: 1,
      read: async () => Buffer.from(';'),
    }));
    async function mark({ main }) {
      if (main === 'A.js') throw new TypeError('oops');
      if (main === 'B.js') throw new UnreadableHandIn('It is odd.');
      return [{ passed: true, counts: true }];
    }
    const bugs = [];
    const { rows } = await markClass(await readRoster('class', files, JAVASCRIPT_MAZE), {
      marker: { wanted: [JAVASCRIPT_MAZE], mark },
      jobs: 1,
      signal: new AbortController().signal,
      onProgress() {},
      onBug: (error, { name }) => bugs.push([name, error.message]),
    });
    assert.deepEqual(bugs, [['A', 'oops']]);
    assert.deepEqual(
      rows.map(({ status }) => status),
      ['unreadable', 'unreadable', 'graded'],
    );
    assert.match(noteInEnglish(rows[0]), /^The marker itself failed.*TypeError: oops$/);
    assert.equal(noteInEnglish(rows[1]), 'It could not be marked: It is odd.');
  });
});
