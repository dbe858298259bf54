import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { importSource } from '../support/source.mjs';

const { maze: exercise } = await importSource('components/exercises/maze/index.ts');
const { parseInlineMaze } = await importSource('components/maze-solver/formats/index.ts');

function check(run, ...texts) {
  const assignment = { exercise: 'maze', mazes: texts.map((text) => parseInlineMaze(text)) };
  return exercise.judge({ assignment, seed: '', extras: false })({ run });
}

describe('a route that a program prints', () => {
  const OUTPUTS = [
    ['valid', 'Size: Row: Row: RRD\n'],
    ['valid', 'The route is R R D.\n'],
    ['valid', 'Path = [RIGHT, RIGHT, DOWN]\r\n'],
    ['valid', "('R', 'R', 'D')\n"],
    ['valid', 'Route: R -> R -> D (3 moves)\n'],
    ['valid', 'RRD\nLength: 3\nPress Enter'],
    ['valid', 'RRD\nPress Enter', 'crashed'],
    ['valid', 'Route: RRD\n(U = up, D = down, L = left, R = right)\n'],
    ['valid', 'START -> R -> R -> D -> END\n'],
    ['valid', `RRD\nThe maze:\n${'#S**#\n'.repeat(10)}`],
    ['valid', 'Path: \n', 'crashed', '&.'],
    ['blocked', 'RRD\nDRR\n'],
    ['not-a-route', 'R X R D\n'],
    ['not-a-route', 'Hello\n'],
    ['not-a-route', 'Path: NONE\n'],
    ['threw', 'RR', 'crashed'],
    ['threw', 'NONE', 'crashed'],
    ['timeout', 'RRD\n', 'timeout'],
    ['no-route', 'Path: None\n', 'exited', 'S#E'],
    ['threw', '', 'crashed', 'S#E'],
    ['valid', 'Row: Path: \n', 'exited', '&.'],
    ['valid', 'Thinking\n\n', 'exited', '&.'],
    ['not-a-route', 'Hello\n', 'exited', '&.'],
  ];
  for (const [verdict, output, ending = 'exited', maze = 'S../##E'] of OUTPUTS) {
    it(`is ${verdict} for ${JSON.stringify(output)}, ${ending}, on ${maze}`, async () => {
      const [result] = await check(async () => ({ ending, output }), maze);
      assert.equal(result.verdict, verdict);
    });
  }

  it('counts as no answer where it cannot be read, so that a zero has a note', async () => {
    const [{ noAnswer }] = await check(async () => ({ ending: 'exited', output: 'R X' }), 'S.E');
    assert.ok(noAnswer);
  });

  it('is cut at the size of the maze, however long it is', async () => {
    const [{ verdict, replay }] = await check(
      async () => ({ ending: 'exited', output: 'RL'.repeat(15e6) }),
      'S../##E',
    );
    assert.deepEqual([verdict, replay.route.length], ['loop', 7]);
  });

  it('has a tenth of the time after a limit, or thrice its slowest answer', async () => {
    const runs = [
      { ending: 'too-much-output' },
      { ending: 'exited', used: 0.0625 },
      { ending: 'exited' },
    ];
    const shares = [];
    await check(
      async ({ share }) => ({ output: '', ...runs[shares.push(share) - 1] }),
      'SE',
      'SE',
      'SE',
    );
    assert.deepEqual(shares, [1, 0.1, 0.1875]);
  });
});
