import { itReads, itRefuses } from './reading.js';

describe('the exercise’s save', () => {
  itReads({
    'o as the start and x as the end': ['4x3\nwwww\nwo x\nwwww\n', '####/#S.E/####'],
    'the width and open rows that its header gives': ['5x3\n  ow\n  x\n     ', '..S#./..E../.....'],
    'a title, an indent and notes': ['  Cellar\n  3x2\n\n  wow\n    x\n\n  by Mina', '#S#/..E'],
    'x as a wall in other grids with a size': ['3x2\nxSx\nx E', '#S#/#.E'],
  });
  itRefuses({
    'a missing row': ['3x3\nwow\nw x\n', 'size-mismatch', { line: 1, size: '3×3' }],
    'an extra row': ['3x1\nwox\nwww', 'size-mismatch'],
    'a long row': ['2x1\nwox', 'size-mismatch'],
    'a row left of the header': ['  3x2\n  wox\nwwwww', 'size-mismatch'],
    'another symbol': ['3x2\nwow\nw#x', 'unknown-symbol', { symbol: '#', line: 3, column: 2 }],
    'a header past the limit': ['99999x99999\nwox', 'maze-too-large'],
  });
});
