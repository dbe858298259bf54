// Each is a kind of solution that students hand in.
import * as plain from './solutions.mjs';

const { byCoordinates, returning, starterRecursive, statementBfs } = plain;
const script = byCoordinates(1);

/** Breadth-first, with a parent for each cell. The options are its slips. */
export const withParents = ({
  key = "p.x + ',' + p.y",
  isStart = 'at.equals(maze.startPoint)',
  step = 'way',
  result = 'route.reverse()',
  eachStep = '',
} = {}) => `import { Direction } from './scripts/direction.js';
export ${eachStep.includes('await') ? 'async ' : ''}function solveMaze(maze) {
  const keyOf = (p) => ${key};
  const parents = new Map([[keyOf(maze.startPoint), null]]);
  const queue = [maze.startPoint];
  while (queue.length) {
    const p = queue.shift();
    ${eachStep}
    if (p.equals(maze.endPoint)) {
      const route = [];
      for (let at = p; !(${isStart}); ) {
        const [way, from] = parents.get(keyOf(at));
        route.push(${step});
        at = from;
      }
      return ${result};
    }
    for (const [way, next] of [[Direction.UP, p.up()], [Direction.DOWN, p.down()], [Direction.LEFT, p.left()], [Direction.RIGHT, p.right()]]) {
      if (maze.isBlocked(next) || parents.has(keyOf(next))) continue;
      parents.set(keyOf(next), [way, p]);
      queue.push(next);
    }
  }
  return [];
}`;

const fromSaveText = `export function solveMaze(maze) {
  const rows = maze.export().split('\\n').slice(1).map((row) => [...row]);
  const y = rows.findIndex((row) => row.includes('o'));
  const queue = [[rows[y].indexOf('o'), y, []]];
  for (const [x, y, route] of queue) {
    const cell = rows[y]?.[x];
    if (cell === 'x') return route;
    if (cell !== ' ' && cell !== 'o') continue;
    rows[y][x] = 'w';
    queue.push([x - 1, y, [...route, '←']], [x + 1, y, [...route, '→']], [x, y - 1, [...route, '↑']], [x, y + 1, [...route, '↓']]);
  }
}`;

const wallingUp = `import { Direction } from './direction.js';
export function solveMaze(maze) {
  const ways = [Direction.LEFT, Direction.UP, Direction.RIGHT, Direction.DOWN];
  const queue = [[maze.startPoint, []]];
  for (const [p, route] of queue) {
    if (p.equals(maze.endPoint)) return route;
    p.neighbors.forEach((next, index) => {
      if (maze.isBlocked(next) || next.equals(maze.startPoint)) return;
      maze.toggleBlocked(next);
      queue.push([next, [...route, ways[index]]]);
    });
  }
}`;

/** It never marks the start as visited, so its route may pass through the start again. */
const throughTheStart = `import { Direction } from './script/direction.js';
export function solveMaze(maze) {
  const seen = [];
  const from = (p) => {
    if (p.equals(maze.endPoint)) return [];
    for (const [way, next] of [[Direction.LEFT, p.left], [Direction.UP, p.up], [Direction.RIGHT, p.right], [Direction.DOWN, p.down]]) {
      if (maze.isBlocked(next) || seen.some((old) => old.equals(next))) continue;
      seen.push(next);
      const rest = from(next);
      if (rest) return [way, ...rest];
    }
  };
  return from(maze.startPoint);
}`;

/** All of these earn full marks. */
export const CORRECT = {
  'in the statement’s dialect': statementBfs,
  'in the mutating dialect': plain.mutatingDfs,
  'in the starter’s dialect': starterRecursive,
  'that ends with exports.solveMaze': `${plain.mutatingDfs}\nexports.solveMaze = solveMaze;`,
  'with a name that begins like import': `var important = 1;\n${plain.mutatingDfs}`,
  'that ends with window.solveMaze': `(() => {\n${script}\nwindow.solveMaze = solveMaze; })();`,
  'that uses a page only if there is one': `${script}\nif (typeof window !== 'undefined') document.title = 'Maze';`,
  'that requires the starter’s files': `const { Direction } = require('./direction.js');\nconst Point = require('./point');\n${script.replace("'↑'", 'Direction.UP')}\nmodule.exports = { solveMaze };`,
  'with a part for Node': `const { readFileSync } = require('fs');\n${script}\nif (require.main === module) readFileSync(0);`,
  'with its own URL, Blob and self': `const URL = 'a', self = this; class Blob {} function performance() {}\n${script}`,
  'that imports from a folder above': statementBfs.replace('./scripts', '../scripts'),
  'that awaits an import with no export': `const { Point } = await import('./point.js');\n${script}`,
  'that pauses by the starter’s delay': `import { delay } from './script/utility.js';\n${withParents({ eachStep: 'await delay(0.5);' })}`,
  'that sleeps at each step': withParents({
    eachStep: 'await new Promise((done) => setTimeout(done, 100));',
  }),
  'that compares a point with nothing': withParents({
    eachStep: 'if (p.equals(undefined) || p.equals(null)) return;',
  }),
  'that walks back to the very start point': withParents({ isStart: 'at === maze.startPoint' }),
  'that keys a Map on the start point': withParents({
    eachStep: 'if (!new Map([[maze.startPoint, 1]]).has(maze.startPoint)) return;',
  }),
  'that reads the save text': fromSaveText,
  'that walls up where it has been': wallingUp,
  'that passes through the start again': throughTheStart,
  'with the starter’s y and a heap’s up()': `${byCoordinates(-1)}\nconst heap = { up() {} };\nheap.up();`,
  'that probes with the strings of a key': byCoordinates(-1).replace(
    'isBlocked(p)',
    'isBlocked(new Point(`${p.x}`, `${p.y}`))',
  ),
  'with slashes and quotes in odd places': `const odd = /import "x"|'/, half = 4 / 2; // it’s / "\n${script}`,
};

const LOOPS = '...../.#.#./S..../.#.#./....E/#####';

/** `[source, verdict, a part of the hint, maze]` */
export const FAULTY = Object.fromEntries(
  Object.entries({
    'returns points': [
      withParents({ step: 'at' }),
      'not-a-route',
      'These are points. Return the move from each to the next: Direction.UP',
    ],
    'returns words': [returning('["UP"]'), 'not-a-route', 'with no quotes'],
    'returns letters': [returning('["R"]'), 'not-a-route', 'names or letters'],
    'returns a Set': [withParents({ result: 'new Set(route)' }), 'not-a-route', 'in an array'],
    'returns a string': [returning('""'), 'not-a-route', 'do not join'],
    'returns an object': [withParents({ result: '{ route }' }), 'not-a-route', 'itself'],
    'returns nothing': [withParents({ result: '' }), 'not-a-route', 'returned nothing'],
    'misspells a direction': [returning('[Direction.Up]'), 'not-a-route', 'all capitals'],
    'nests its routes': [withParents({ result: '[route]' }), 'not-a-route', 'Spread'],
    'forgets to reverse': [
      withParents({ result: 'route' }),
      'blocked',
      'last first',
      'S../##./##E',
    ],
    'drops its last move': [
      withParents({ result: 'route.slice(1).reverse()' }),
      'end-missed',
      'last move',
    ],
    'drops its first move': [returning('["→", "↓", "↓"]'), 'blocked', 'first move', 'S../##./##E'],
    'walks past the end': [returning('["→", "→"]'), 'end-passed', 'Stop as soon', 'SE.'],
    'expects its point to move': [plain.mutatingDfs, 'end-missed', 'Line 10 asks for a neighbour'],
    'denies that there is a route': [returning('null'), 'not-a-route', 'but there is one'],
    'gives up': [returning('[]'), 'end-missed', 'but there is one'],
    'keeps a detour': [returning('["→", "→", "←"]'), 'loop', 'detour'],
    'probes undefined': [
      returning('maze.isBlocked(undefined)'),
      'threw',
      'Give isBlocked one point',
    ],
    'reads past its queue': [returning('[].shift().x'), 'threw', 'empty queue'],
    'uses alert': [returning('alert(1)'), 'threw', 'no alert here'],
    'uses document': [returning('document.body'), 'threw', 'no document here'],
    'misspells a name': [returning('quue'), 'threw', 'spelling of quue'],
    'adds export to sloppy code': [`export ${plain.mutatingDfs}`, 'threw', 'seen must be declared'],
    'types curly quotes': [`\n${returning('[“UP”]')}`, 'threw', 'Line 2 has a curly quote'],
    'misnames its function': ['function SolveMaze() {}', 'threw', 'Capitals matter'],
    'recurses with no end': [returning('1 + solveMaze(maze)'), 'threw', 'calls itself'],
    'recurses with no visited set': [plain.noVisitedSet, 'threw', 'keeps coming back', 'S.#E/..##'],
    'keys its Map on points': [
      withParents({ key: 'p' }),
      'timeout',
      'compare points as objects',
      'S.#E/..##',
    ],
    'loops before it probes': [
      'function solveMaze() { for (;;); }',
      'timeout',
      'never called isBlocked',
    ],
    'loops on the way back': [
      withParents({ step: '(() => { for (;;); })()' }),
      'timeout',
      'walks back',
    ],
    'never resolves': [returning('new Promise(() => {})'), 'timeout', 'never settles'],
  }).map(([name, [source, verdict, hint, maze = LOOPS]]) => [
    name,
    { source, verdict, hint, maze },
  ]),
);
