import { expect } from 'chai';
import { checkRoute, parseMaze } from '../../../components/maze-solver/engine/index.js';

const open = parseMaze('S.E.\n.#..');
const sealed = parseMaze('S#E\n.#.');
const same = parseMaze('&.');

const CASES = [
  ['the route', open, [...'→→'], 'valid'],
  ['a longer route', parseMaze('SE\n..'), [...'↓→↑'], 'valid'],
  ['no moves from a start that is the end', same, [], 'valid'],
  ['null when the start is the end', same, null, 'not-a-route'],
  ['leaving a start that is the end', same, ['→'], 'end-passed'],
  ['no moves', open, [], 'end-missed'],
  ['stopping short', open, ['→'], 'end-missed'],
  ['going on', open, [...'→→→'], 'end-passed'],
  ['null', open, null, 'not-a-route'],
  ['undefined', open, undefined, 'not-a-route'],
  ['a string of arrows', open, '→→', 'not-a-route'],
  ['a word for a step', open, ['→', 'RIGHT'], 'not-a-route', 1],
  ['a hole for a step', open, Array(2), 'not-a-route', 0],
  ['a wall', open, [...'→↓'], 'blocked', 1],
  ['the outside', open, ['↑'], 'blocked', 0],
  ['coming back to the start', open, [...'↓↑→→'], 'loop', 1],
  ['a fault after the end', open, [...'→→↑'], 'blocked', 2],
  ['the first of two faults', open, ['→', '←', 'x'], 'loop', 1],
  ['null for a sealed maze', sealed, null, 'no-route'],
  ['undefined for a sealed maze', sealed, undefined, 'no-route'],
  ['no moves for a sealed maze', sealed, [], 'no-route'],
  ['false for a sealed maze', sealed, false, 'not-a-route'],
  ['some moves in a sealed maze', sealed, ['↓'], 'end-missed'],
];

describe('checkRoute', () => {
  for (const [what, maze, route, verdict, step] of CASES) {
    it(`calls ${what} ${verdict}`, () => {
      expect(checkRoute(maze, route)).to.eql(step === undefined ? { verdict } : { verdict, step });
    });
  }
});
