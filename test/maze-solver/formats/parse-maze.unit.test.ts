import { expect } from 'chai';
import fc from 'fast-check';
import {
  formatMaze,
  formatMessages,
  MAX_MAZE_BYTES,
  parseInlineMaze,
  parseMaze,
} from '../../../components/maze-solver/formats/index.js';
import { Maze } from '../../../components/maze-solver/engine/maze.js';
import { fa } from '../../../components/maze-solver/translations/fa.js';
import { thrownBy } from '../../support/errors.js';
import { drawn } from './reading.js';

const side = fc.integer({ min: 1, max: 9 });

const mazes = fc.tuple(side, side).chain(([width, height]) => {
  const count = width * height;
  const cells = fc.oneof(
    fc.array(fc.nat(1), { minLength: count, maxLength: count }),
    fc.nat(1).map((cell) => Array(count).fill(cell)),
  );
  const point = (cell) => ({ x: cell % width, y: height - 1 - Math.floor(cell / width) });
  return fc.tuple(cells, fc.nat(count - 1), fc.nat(count - 1)).map(([walls, start, end]) => {
    const opened = walls.with(start, 0).with(end, 0);
    return Maze.fromCells(width, height, opened, point(start), point(end));
  });
});

const rowsOf = (maze) => formatMaze(maze).trim().split('\n');
const swapped = (row, symbols) => Array.from(row, (symbol) => symbols[symbol] ?? symbol);
const lines = (maze, symbols, separator = '') =>
  rowsOf(maze)
    .map((row) => swapped(row, symbols).join(separator))
    .join('\n');
const DIGITS = { '#': 1, '.': 0 };

const writers = {
  stored: formatMaze,
  'other symbols': (maze) => lines(maze, { '#': 'X', '.': '_', S: 'a', E: 'b' }),
  'double blocks': (maze) => lines(maze, { '#': '██', '.': '..', S: 'S.', E: '.E', '&': '&&' }),
  commas: (maze) => lines(maze, DIGITS, ','),
  semicolons: (maze) => lines(maze, {}, ';'),
  tabs: (maze) => lines(maze, DIGITS, '\t'),
  spaces: (maze) => lines(maze, DIGITS, ' '),
  'JSON strings': (maze) => JSON.stringify({ maze: rowsOf(maze) }),
  'JSON numbers': (maze) => JSON.stringify(rowsOf(maze).map((row) => swapped(row, DIGITS))),
  save: (maze) =>
    `${maze.width}x${maze.height}\n${lines(maze, { '#': 'w', '.': ' ', S: 'o', E: 'x', '&': 'o' })}`,
  'Moving AI': (maze) =>
    `type octile\nheight ${maze.height}\nwidth ${maze.width}\nmap\n` +
    lines(maze, { '#': '@', E: 'G', '&': '.' }),
};

describe('a maze that is written and read back', () => {
  for (const [name, write] of Object.entries(writers)) {
    it(`is the same in ${name}`, () => {
      const survives = fc.property(mazes, fc.boolean(), (maze, isDressed) => {
        const text = write(maze);
        fc.pre(name !== 'double blocks' || text.includes('█'));
        // Without a digit, `S E` is three cells.
        fc.pre(name !== 'spaces' || /\d/.test(text));
        const isJson = name.startsWith('JSON');
        const dressed = isJson ? text : `Cellar maze\n${text}\n\nDrawn on Monday`;
        const source = isDressed
          ? `\ufeff\n${dressed.replace(/^/gm, '    ')}\n`.replaceAll('\n', '\r\n')
          : text;
        const options = {
          start: name === 'Moving AI' ? maze.startPoint : undefined,
          end: ['Moving AI', 'save'].includes(name) ? maze.endPoint : undefined,
        };
        expect(drawn(parseMaze(source, options))).to.equal(drawn(maze));
      });
      fc.assert(survives, { seed: 3, numRuns: 150 });
    });
  }

  it('is the same in thin walls', () => {
    const survives = fc.property(mazes, fc.integer({ min: 1, max: 3 }), (inner, span) => {
      // Each cell of the small maze decides the wall to the right of a room and the one below it.
      const rooms = rowsOf(inner);
      const across = (row, open) => row.replace(/./g, (cell) => open[+(cell === '#')]);
      const rows = [
        `+${'-+'.repeat(inner.width)}`,
        ...rooms.flatMap((row) => [
          `|${row.replace(/./g, (cell) => (cell === '#' ? ' |' : `${cell} `))}`,
          `+${across(row, [' +', '-+'])}`,
        ]),
      ];
      const widen = (row) => row.replace(/(.)(.)/g, (_, edge, room) => edge + room.repeat(span));
      const expected = rows.join('/').replace(/[-+|]/g, '#').replaceAll(' ', '.');
      expect(drawn(parseMaze(rows.map(widen).join('\n')))).to.equal(expected);
    });
    fc.assert(survives, { seed: 4, numRuns: 150 });
  });

  it('is the same at the largest width and height', () => {
    for (const [width, height] of [
      [4096, 2],
      [2, 4096],
    ]) {
      const maze = Maze.fromCells(
        width,
        height,
        new Uint8Array(8192),
        { x: 0, y: 0 },
        { x: 1, y: 1 },
      );
      expect(parseMaze(formatMaze(maze)).equals(maze)).to.equal(true);
    }
  });
});

describe('formatMaze', () => {
  it('writes version 1 of the stored format', () => {
    const maze = Maze.fromCells(3, 2, [0, 1, 0, 0, 0, 1], { x: 0, y: 0 }, { x: 2, y: 1 });
    expect(formatMaze(maze)).to.equal('.#E\nS.#\n');
    expect(formatMaze(maze.withEnds(maze.endPoint))).to.equal('.#&\n..#\n');
  });
});

describe('parseMaze', () => {
  it('gives a maze or a PuzzleError for any input', () => {
    const pieces = ['\n', '\n', '+--+', '██', '3x2\n', '2 2\n', 'type octile\n', 'Title', '🟥'];
    const unit = fc.constantFrom(...'#.SEG&01 \t,;"[]{}|+-wox/', ...pieces);
    const inputs = fc.oneof(fc.uint8Array(), fc.string({ unit, maxLength: 30 }), fc.json());
    const settings = fc.constantFrom({}, { wall: '#' }, { start: '0,0', end: '1,0' });
    const isHandled = fc.property(inputs, settings, (input, options) => {
      try {
        const maze = parseMaze(input, options);
        return parseMaze(formatMaze(maze)).equals(maze);
      } catch (error) {
        return error.name === 'PuzzleError';
      }
    });
    fc.assert(isHandled, { seed: 5, numRuns: 2000 });
  });

  it('refuses a file past the limit', () => {
    const error = thrownBy(() => parseMaze(new ArrayBuffer(MAX_MAZE_BYTES + 1)));
    expect(error.message).to.equal('The file is over 64 MB.');
  });

  it('has Persian messages with the same parameters', () => {
    for (const [code, message] of Object.entries(formatMessages)) {
      expect(fa[code].match(/\{\w+/g)).to.eql(message.match(/\{\w+/g));
    }
  });
});

describe('parseInlineMaze', () => {
  it('parts rows at slashes', () => {
    for (const text of ['#S#/# E', '#S#/#.E/', '#S# / #.E', '\n    #S#/#.E\n  ', '1,S,1/1,0,E']) {
      expect(drawn(parseInlineMaze(text)), text).to.equal('#S#/#.E');
    }
    expect(drawn(parseInlineMaze('S# / #E'))).to.equal('S#./.#E');
  });

  it('leaves slashes alone in other formats', () => {
    for (const text of ['Level 1/2\n#S#\n#.E', '["#S#", /* last */ "#.E"]']) {
      expect(drawn(parseInlineMaze(text)), text).to.equal('#S#/#.E');
    }
    expect(drawn(parseInlineMaze('S/E', { wall: '/' }))).to.equal('S#E');
  });

  it('refuses a flood of rows', () => {
    expect(thrownBy(() => parseInlineMaze('#/'.repeat(1e5))).code).to.equal('maze-too-large');
  });
});
