import { expect } from 'chai';
import fc from 'fast-check';
import { generateMaze, parseMaze, Point } from '../../../components/maze-solver/engine/index.js';
import { drawn, itReads, itRefuses } from './reading.js';
import { bitsOf, boxDrawing, roomsOf, TABLES } from './written-rooms.js';

const side = fc.integer({ min: 4, max: 14 }).map((rooms) => 2 * rooms + 1);
const mazes = fc.record({ cols: side, rows: side, seed: fc.nat() }).map(generateMaze);

function expectSame(source, maze, options = {}) {
  const ends = { start: maze.startPoint, end: maze.endPoint };
  expect(drawn(parseMaze(source, { ...ends, ...options }))).to.equal(drawn(maze));
}

describe('tables of walls', () => {
  for (const [name, write] of Object.entries(TABLES)) {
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

  it('run from the corner to the middle in a contest’s maze', () => {
    const closed = generateMaze({ cols: 33, rows: 33, seed: 1 });
    const middle = new Point(16, 16);
    const rooms = roomsOf(closed.withWalls(middle.neighbors, false));
    const { startPoint, endPoint } = parseMaze(TABLES.mms(rooms));
    expect(String(startPoint)).to.equal('1,1');
    expect(middle.diagonalNeighbors.map(String)).to.include(String(endPoint));
  });

  const CORNERS = '#####/#S..#/###.#/#..E#/#####';
  const PYAMAZE = ['(1, 1);1;0;0;0', '(2, 1);1;0;0;0', '(1, 2);0;1;0;1', '(2, 2);0;1;1;0'];
  const pyamaze = (header, write) =>
    [header, ...PYAMAZE.map((line, at) => write(line.split(';'), at))].join('\n');
  itReads({
    'the corners as the ends where there are none': ['D3\nD6', CORNERS],
    'one given end with a corner': ['D3\nD6', '#####/#S..#/###.#/#E..#/#####', { end: '1,1' }],
    'two doors as the ends': ['C3\nD2', '#S###/#...#/###.#/#...#/###E#'],
    'pyamaze with its columns in another order': [
      pyamaze('S;N;cell;W;E', ([cell, e, w, n, s]) => [s, n, cell, w, e].join(';')),
      CORNERS,
    ],
    'pyamaze with an index and more columns': [
      pyamaze(
        'Saved on Monday\n,"  cell  ",E,W,N,S,visited,',
        (fields, at) => `${at},${fields},1,`,
      ),
      CORNERS,
    ],
    'pyamaze with words and decimals': [
      pyamaze('cell\tEast\tWest\tNorth\tSouth', ([cell, e, w, n, s]) =>
        [cell, +e ? 'True' : 'False', `${w}.0`, n, s].join('\t'),
      ),
      CORNERS,
    ],
    'a numbered table of five columns': [
      '0,0,1,1,1,1\n1,0,0,0,1,1\n2,1,1,0,1,1\n3,1,1,0,1,1',
      'S####/...##/##.##/##E##',
    ],
    'digits that are cells': ['939\n9S9\n9E9', '#.#/#S#/#E#', { wall: '9' }],
  });

  const HEX = 'D3D513\n96956A\nA9697A\nC6D456';
  itReads({
    'the ends after the rows': ['D3\nD6\n\n0,0\n0,1\nESW', '#####/#S..#/###.#/#E..#/#####'],
  });
  itRefuses({
    'rooms that disagree': [HEX.replace('96956A', '96D56A'), 'wall-table', { row: 3, column: 3 }],
    'a table that is cut short': [
      TABLES.hexadecimal(roomsOf(generateMaze({ seed: 1 })).slice(0, 6)),
      'wall-table',
      { row: 7 },
    ],
    'pyamaze that is cut short': [
      TABLES.pyamaze(roomsOf(generateMaze({ seed: 1 })).slice(0, 6)),
      'wall-table',
      { row: 7 },
    ],
    'walls in another order of bits': [
      '11 6 11 6 3 10 6\n7 9 6 13 5 15 5\n1 10 12 7 13 7 5',
      'wall-table',
    ],
    'pyamaze without a side': ['cell,E,W,N\n"(1, 1)",0,0,0', 'missing-side', { side: 'S' }],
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
    'a frame round solid walls': ['┌───┐\n│S#E│\n└───┘', 'box-drawing', { line: 1 }],
    'a strange symbol': ['┌──┬──┐\n│S ? E│\n└──┴──┘', 'broken-thin-wall', { line: 2, column: 4 }],
    'half a wall': [
      '┌───────┐\n│ S     │\n├────   │\n│ E     │\n└───────┘',
      'broken-thin-wall',
      { line: 3 },
    ],
    'a drawing that is cut short': ['┌──┬──┐\n│S    │\n├──┘  │\n│E    │', 'broken-thin-wall'],
  });
});
