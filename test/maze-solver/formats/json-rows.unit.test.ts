import { itReads, itRefuses } from './reading.js';

const READ = '#S#/#.#/#E#';

describe('JSON mazes', () => {
  itReads({
    numbers: ['[[1, 0, 1], [1, 0, 1], [1.0, 0, 1]]', READ],
    booleans: ['{"Grid": [[true, false, true], [true, false, true], [true, false, true]]}', READ],
    'a string a row': ['// cellar\n{"name": "a", "maze": ["#S#", "# #", "#E#",]}', READ],
    'a string a cell': ['[["#", "S", "1"], ["#", "", "#"], ["#", "E", "#"]]', READ],
    'the number that wall names': ['[[2, 1, 2], [2, 0, 2], [2, 1, 2]]', READ, { wall: 2 }],
  });
  itRefuses({
    'an unknown number': [
      '[[1, 0], [1, 7]]',
      'unknown-json-cell',
      { symbol: '7', row: 2, column: 2 },
    ],
    'an unknown character': ['["S?E"]', 'unknown-json-cell', { symbol: '?', row: 1, column: 2 }],
    'null as a cell': ['[[null]]', 'unknown-json-cell', { symbol: 'null' }],
    'a flat list': ['[1, 0, 1]', 'no-maze-found'],
    'no rows': ['[]', 'no-maze-found'],
    'other data': ['{"levels": [[1, 0]]}', 'no-maze-found'],
    'openings when it has a start key': ['{"grid": [[0, 1, 0]], "start": [0, 2]}', 'unclear-ends'],
    'too many rows': [`[${'"#",'.repeat(4097)}]`, 'maze-too-large'],
    'too many columns': [`[[${'0,'.repeat(4097)}]]`, 'maze-too-large'],
  });
});
