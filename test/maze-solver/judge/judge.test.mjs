import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { solveMaze } from 'puzzle-elements/maze-solver/engine';
import { grade, gradingCases, run } from 'puzzle-elements/maze-solver/judge';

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
