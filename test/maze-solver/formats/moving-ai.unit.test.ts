import { itReads, itRefuses } from './reading.js';

const map = (height, width, rows) => `type octile\nheight ${height}\nwidth ${width}\nmap\n${rows}`;
const ends = { start: '0,1', end: '3,0' };

describe('Moving AI maps', () => {
  itReads({
    terrain: [map(2, 4, '.GS@\nOTW.\n'), 'S..#/###E', ends],
    'a title and an indent': [
      `Swamp\n${map(2, 4, '.GS@\nOTW.')}`.replace(/^/gm, '   '),
      'S..#/###E',
      ends,
    ],
    'the walls that wall names': [map(2, 4, '.GS@\nOTW.'), 'S.##/...E', { ...ends, wall: 'S@' }],
  });
  itRefuses({
    'S and G as markers': [map(1, 3, 'S.G'), 'unclear-ends', { starts: 0, ends: 0 }],
    'a missing row': [map(3, 2, '..\n..'), 'size-mismatch', { line: 2 }],
    'an extra row': [map(1, 2, '..\n..'), 'size-mismatch', { line: 2 }],
    'a short row': [map(2, 2, '..\n.'), 'size-mismatch', { line: 3 }],
    'a header past the limit': [map(1e9, 2, '..'), 'maze-too-large'],
    'half a header': ['type octile\nheight 2\n..', 'no-maze-found'],
  });
});
