import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { generateMaze, parseMaze } from '../../../components/maze-solver/engine/index.js';
import { drawn, itReads, itRefuses } from './reading.js';

/** For each room, from the top left, whether it has a wall to the N, E, S and W. */
function roomsOf(maze) {
  const [across, down] = [maze.width >> 1, maze.height >> 1];
  return Array.from({ length: down }, (_, row) =>
    Array.from({ length: across }, (_, column) => {
      const [x, y] = [2 * column + 1, maze.height - 2 - 2 * row];
      const sides = [
        [0, 1],
        [1, 0],
        [0, -1],
        [-1, 0],
      ];
      return sides.map(([dx, dy]) => +maze.isBlocked({ x: x + dx, y: y + dy }));
    }),
  );
}

const bitsOf = (walls) => walls.reduce((sum, wall, side) => sum + (wall << side), 0);
const eachRoom = (rooms, write) =>
  rooms.flatMap((row, y) => row.map((walls, x) => write(walls, x, y))).join('\n');

const WRITERS = {
  hexadecimal: (rooms) =>
    rooms.map((row) => row.map((walls) => bitsOf(walls).toString(16)).join('')).join('\n'),
  numbers: (rooms) => `Cellar\n${rooms.map((row) => row.map(bitsOf).join(';')).join('\n')}`,
  pyamaze: (rooms) =>
    '  cell  ,E,W,N,S\n' +
    eachRoom(
      rooms,
      ([n, e, s, w], x, y) => `"(${y + 1}, ${x + 1})",${[e, w, n, s].map((wall) => 1 - wall)}`,
    ),
  mms: (rooms) => eachRoom(rooms.toReversed(), (walls, x, y) => `${x} ${y} ${walls.join(' ')}`),
};

/** Box drawing, with a post every `across` columns and `down` lines. */
function boxDrawing(maze, across, down) {
  const wallAt = (x, y) => +(maze.contains({ x, y }) && maze.isBlocked({ x, y }));
  const post = (x, y) =>
    '·╵╶└╷│┌├╴┘─┴┐┤┬┼'[
      bitsOf([wallAt(x, y + 1), wallAt(x + 1, y), wallAt(x, y - 1), wallAt(x - 1, y)])
    ].replace('·', ' ');
  const lines = [];
  for (let y = maze.height - 1; y >= 0; y--) {
    const symbols = Array.from({ length: maze.width }, (_, x) => {
      if (x % 2) return (y % 2 === 0 && wallAt(x, y) ? '─' : ' ').repeat(across - 1);
      return y % 2 ? ' │'[wallAt(x, y)] : post(x, y);
    });
    lines.push(...Array(y % 2 ? down - 1 : 1).fill(symbols.join('')));
  }
  return lines.join('\n');
}

const side = fc.integer({ min: 4, max: 14 }).map((rooms) => 2 * rooms + 1);
const mazes = fc.record({ cols: side, rows: side, seed: fc.nat() }).map(generateMaze);

function expectSame(source, maze, options = {}) {
  const ends = { start: maze.startPoint, end: maze.endPoint };
  expect(drawn(parseMaze(source, { ...ends, ...options }))).to.equal(drawn(maze));
}

describe('tables of walls', () => {
  for (const [name, write] of Object.entries(WRITERS)) {
    it(`give the same maze in ${name}, whatever wall is`, () => {
      const survives = fc.property(mazes, fc.constantFrom('', '1'), (maze, wall) =>
        expectSame(write(roomsOf(maze)), maze, { wall }),
      );
      fc.assert(survives, { seed: 14, numRuns: 100 });
    });
  }

  it('give the same maze in a binary .maz', () => {
    const maze = generateMaze({ cols: 33, rows: 33, seed: 1 });
    const rooms = roomsOf(maze);
    expectSame(
      Uint8Array.from({ length: 256 }, (_, at) => bitsOf(rooms[15 - (at % 16)][at >> 4])),
      maze,
    );
  });

  const HEX = 'D3D513\n96956A\nA9697A\nC6D456';
  itReads({
    'the ends after the rows': ['D3\nD6\n\n0,0\n0,1\nESW', '#####/#S..#/###.#/#E..#/#####'],
  });
  itRefuses({
    'rooms that disagree': [HEX.replace('96956A', '96D56A'), 'wall-table', { row: 3, column: 3 }],
    'a table that is cut short': [
      WRITERS.hexadecimal(roomsOf(generateMaze({ seed: 1 })).slice(0, 6)),
      'wall-table',
      { row: 6 },
    ],
    'an end outside the table': [`${HEX}\n\n0,0\n6,3`, 'wall-table', { column: 7 }],
    'a missing room': ['0 0 1 0 1 1\n1 0 1 0 1 0\n3 0 1 1 1 0', 'wall-table', { column: 3 }],
    'a room that is too far out': ['x y n e s w\n9999 0 1 1 1 1', 'maze-too-large'],
  });
});

describe('box drawing', () => {
  it('gives the same maze at any pitch', () => {
    const pitch = fc.integer({ min: 1, max: 4 });
    const survives = fc.property(mazes, pitch, pitch, (maze, across, down) =>
      expectSame(boxDrawing(maze, across, down), maze),
    );
    fc.assert(survives, { seed: 14, numRuns: 200 });
  });

  const READ = '#####/#S..#/###.#/#E..#/#####';
  itReads({
    'double lines with markers': ['╔═══════╗\n║ S     ║\n╠═══╡   ║\n║ E     ║\n╚═══════╝', READ],
    'a wall with a plain end': ['┌───┬───┐\n│ S     │\n├────   │\n│ E     │\n└───────┘', READ],
    'posts that keep all their arms': ['┌──┬──┐\n│S    │\n├──┼  ┤\n│E    │\n└──┴──┘', READ],
    'characters if wall names them': ['┌──┐\n│SE│', '####/#SE#', { wall: '┌─┐│' }],
  });
  itRefuses({
    'a strange symbol': ['┌──┬──┐\n│S ? E│\n└──┴──┘', 'broken-thin-wall', { line: 2, column: 4 }],
    'half a wall': [
      '┌───────┐\n│ S     │\n├────   │\n│ E     │\n└───────┘',
      'broken-thin-wall',
      { line: 3 },
    ],
    'a drawing that is cut short': ['┌──┬──┐\n│S    │\n├──┘  │\n│E    │', 'broken-thin-wall'],
  });
});
