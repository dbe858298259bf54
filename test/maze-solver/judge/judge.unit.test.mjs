import fc from 'fast-check';
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { importSource } from '../../support/source.mjs';

const { solveMaze } = await importSource('components/maze-solver/engine/index.ts');
const { DIALECTS, grade, gradingCases, readAssignment, readRoute, run } = await importSource(
  'components/maze-solver/judge/index.ts',
);

const answering = (answer) => async () => ({ answer });
const solver = async (_program, maze) => ({ answer: solveMaze(maze) });

describe('the judge, over an executor that runs nothing', () => {
  const VERDICTS = [
    ['valid', ['→', '→']],
    ['not-a-route', null],
    ['blocked', ['→', '↓']],
    ['loop', ['→', '←']],
    ['end-passed', ['→', '→', '→']],
    ['end-missed', []],
  ];
  for (const [verdict, answer] of VERDICTS) {
    it(`says ${verdict}`, async () => {
      const outcome = await run(answering(answer), '', 'S.E./.#..');
      assert.deepEqual([outcome.verdict, outcome.passed], [verdict, verdict === 'valid']);
    });
  }

  it('words a failure, and passes on what was observed', async () => {
    const failure = { code: 'threw-at', params: { line: 3, error: 'Error: no' } };
    const observations = { logs: ['a'], unlisted: ['width'], probes: 2 };
    const outcome = await run(async () => ({ failure, observations }), '', 'SE');
    const { verdict, line, logs, unlisted, probes, message } = outcome;
    assert.deepEqual({ logs, unlisted, probes }, observations);
    assert.deepEqual(
      [verdict, line, message],
      ['threw', 3, 'The solution failed on line 3: Error: no'],
    );
  });

  it('does not run a program that it refuses', async () => {
    const outcome = await run(assert.fail, 'import "fs"', 'SE');
    assert.match(outcome.message, /imports “fs”/);
  });

  it('grades the cases of a seed', async () => {
    const { passed, total, cases } = await grade(solver, '', { seed: 5 });
    assert.deepEqual([passed, total, cases[0].name], [12, 12, 'Plain maze 18×18']);
    assert.ok(gradingCases(5).every(({ maze }, index) => maze.equals(cases[index].maze)));
  });

  it('grades all cases in the dialect that earns most', async () => {
    const execute = (program, maze, dialect) =>
      dialect === 'starter' || maze.width === 2 ? solver(program, maze) : answering([])();
    const { passed, cases } = await grade(execute, '', { mazes: ['SE', 'S.E'] });
    assert.deepEqual([passed, ...cases.map(({ dialect }) => dialect)], [2, 'starter', 'starter']);
  });

  it('goes on after a case that times out', async () => {
    const timeout = { failure: { code: 'timeout', params: { limit: 2000 } } };
    const execute = async (program, maze) => (maze.width > 2 ? timeout : solver(program, maze));
    const { cases } = await grade(execute, '', { mazes: ['S.E', 'SE'] });
    assert.deepEqual(
      cases.map(({ verdict }) => verdict),
      ['timeout', 'valid'],
    );
  });
});

/** An executor in which each case takes what `timeOf` says, in time limits. It adds up the time. */
function timed(timeOf) {
  const clock = { spent: 0 };
  clock.execute = async (program, maze, dialect, share) => {
    const time = timeOf(maze, dialect);
    clock.spent += Math.min(time, share);
    const observations = { logs: [], unlisted: [], probes: 1 };
    const timeout = { failure: { code: 'timeout', params: { limit: share } }, observations };
    return time > share ? timeout : solver(program, maze);
  };
  return clock;
}

describe('the judge’s patience', () => {
  const ALL_DIALECTS = 'p.left()';

  it('spends under five time limits on a runaway, whichever cases hang in whichever dialect', async () => {
    const mazes = gradingCases('221b').map(({ maze }) => maze);
    const hangs = fc.array(fc.boolean(), { minLength: 60, maxLength: 60 });
    const property = fc.asyncProperty(hangs, async (flags) => {
      const place = (maze, dialect) =>
        20 * DIALECTS.indexOf(dialect) + mazes.findIndex((each) => each.equals(maze));
      const clock = timed((maze, dialect) => (flags[place(maze, dialect)] ? Infinity : 0));
      const { cases } = await grade(clock.execute, ALL_DIALECTS);
      assert.ok(clock.spent < 4.2, `${clock.spent}`);
      assert.equal(cases.length, 20);
    });
    await fc.assert(property, { seed: 1, numRuns: 40, examples: [[Array(60).fill(true)]] });
  });

  it('gives a slow solution its mark, though it hangs in a likelier dialect', async () => {
    const { execute } = timed((_, dialect) => (dialect === 'mutating' ? 0.99 : Infinity));
    assert.equal((await grade(execute, ALL_DIALECTS)).passed, 12);
  });

  it('stays with the dialect that hangs on some cases, over one that fails them all', async () => {
    const { execute } = timed(({ width }) => (width < 20 ? Infinity : 0));
    const orThrowing = (program, maze, dialect, share) =>
      dialect === 'starter'
        ? { failure: { code: 'threw', params: { error: '' } } }
        : execute(program, maze, dialect, share);
    const { passed, cases } = await grade(orThrowing, ALL_DIALECTS);
    assert.deepEqual([passed, cases[0].verdict], [1, 'timeout']);
  });

  it('fails no case for time that takes under a tenth of the limit', async () => {
    const { execute } = timed(({ width }) => (width === 18 ? Infinity : 0.099));
    const { cases } = await grade(execute, ALL_DIALECTS);
    assert.deepEqual(
      cases.map(({ passed }) => passed),
      cases.map(({ maze }) => maze.width !== 18),
    );
  });
});

describe('an assignment', () => {
  const withMazes = { exercise: 'maze', mazes: ['S.E', ['S.', '.E']] };

  it('replaces the built-in cases with its mazes, or adds to them', async () => {
    const totalOf = async (fields) =>
      (await grade(solver, '', { assignment: { ...withMazes, ...fields } })).total;
    assert.deepEqual(
      [await totalOf({}), await totalOf({ builtIn: true }), await totalOf({ mazes: [] })],
      [2, 14, 12],
    );
  });

  it('scales the mark, and may demand the fewest moves', async () => {
    const assignment = {
      exercise: 'maze',
      mazes: ['S./E.', 'S../.E.', 'S.E'],
      shortest: true,
      points: 20,
    };
    const { score, max, cases } = await grade(answering([...'→↓←']), '', { assignment });
    assert.deepEqual([score, max, cases[0].verdict], [0, 20, 'not-shortest']);
    assert.equal((await grade(answering([...'→↓']), '', { assignment })).score, 6.67);
  });

  it('is read from UTF-16, with comments', () => {
    const bytes = Buffer.from('\ufeff{ "exercise": "Brick", // ok\r\n "points": "۲۰" }', 'utf16le');
    assert.deepEqual(readAssignment(bytes), { version: 1, exercise: 'brick', points: 20 });
  });

  const FAULTS = [
    ['not-an-assignment', []],
    ['unknown-choice', { exercise: 'maze', version: 2 }],
    ['unknown-choice', { exercise: 'maze', shortest: 'yes' }],
    ['assignment-key', { exercise: 'maze', command: 'rm' }],
    ['assignment-mazes', { exercise: 'maze', mazes: 'SE' }],
    ['assignment-maze', { exercise: 'maze', mazes: ['SE', 'S?E'] }],
    ['out-of-range', { exercise: 'maze', timeLimit: 0 }],
  ];
  for (const [code, given] of FAULTS) {
    it(`is refused as ${code}: ${JSON.stringify(given)}`, () => {
      assert.throws(() => readAssignment(given), { code });
    });
  }
});

describe('readRoute', () => {
  it('reads arrows, letters and words, however they are parted', () => {
    for (const text of ['↑→→', 'URR', 'u r r\r', 'UP,RIGHT,RIGHT', "['U', 'R', 'R']"]) {
      assert.deepEqual(readRoute(text), [...'↑→→'], text);
    }
    assert.deepEqual(
      [readRoute(' none '), readRoute(''), readRoute('U done')],
      [null, [], ['↑', 'done']],
    );
  });
});
