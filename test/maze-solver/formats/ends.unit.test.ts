import { itReads, itRefuses } from './reading.js';

describe('the start and end', () => {
  const pairs = ['SE', 'sg', 'SF', 'sT', 'AB', 'ab'];
  itReads({
    ...Object.fromEntries(
      pairs.map(([start, end]) => [`${start} and ${end}`, [`${end}#${start}`, 'E#S']]),
    ),
    '& as both': ['#&', '#&'],
    'given points over markers': ['SS.\nEE.', '..S/..E', { start: '2,1', end: { x: 2, y: 0 } }],
    'one given point and one marker': ['S..', 'S.E', { end: '2,0', start: null }],
    'two openings in reading order': ['####\n#...\n...#\n####', '####/#..S/E..#/####'],
    'a run round a corner as one opening': ['..##\n...#\n##.#', 'S.##/...#/##E#'],
    'the openings of a single row': ['..#.', 'S.#E'],
  });
  itRefuses({
    'one marker': ['#.#\n#S#\n#.#', 'unclear-ends', { starts: 1, ends: 0, openings: 2 }],
    'two starts': ['S.S.E', 'unclear-ends', { starts: 2, ends: 1 }],
    'two ends': ['S.G.G', 'unclear-ends', { starts: 1, ends: 2 }],
    'markers of two pairs': ['S.B', 'unclear-ends'],
    'one opening': ['#.#', 'unclear-ends', { openings: 1 }],
    'three openings': ['#.#\n..#\n#.#', 'unclear-ends', { openings: 3 }],
    'one given point and no marker': ['.#.', 'unclear-ends', {}, { start: '0,0' }],
    'a point on a wall': ['S#E', 'point-on-wall', {}, { start: '1,0' }],
    'a point outside': ['S10E', 'point-outside', {}, { end: '9,9' }],
    'what is not a point': ['S#E', 'not-a-point', {}, { end: 'top' }],
  });
});

describe('0 as the wall', () => {
  const inverse = '01000\n01110\n00010';
  itReads({
    'it when wall says so': [inverse, '#S###/#...#/###E#', { wall: '0' }],
    'the usual way when wall says so': [inverse, 'S#E../.###./...#.', { wall: '1' }],
    'a maze that merely has no route': ['S10\n010\n01E', 'S#./.#./.#E'],
    'an open field that has a route': ['00000\n0S1E0\n00000', '...../.S#E./.....'],
  });
  itRefuses({
    'it by the openings': [inverse, 'zero-is-wall'],
    'it by the markers': ['00000\n0S110\n00010\n0E110\n00000', 'zero-is-wall'],
    'it by markers in its border': ['0S000\n01110\n01010\n000E0', 'zero-is-wall'],
    'it by the given points': ['100\n111', 'zero-is-wall', {}, { start: '0,1', end: '2,0' }],
    'only the point within an outer wall of ones': [
      '1111\n1001\n1111',
      'point-on-wall',
      {},
      { start: '1,0', end: '2,2' },
    ],
    'only the point if one end is on a 1': [
      '100\n111',
      'point-on-wall',
      {},
      { start: '0,1', end: '2,1' },
    ],
  });
});
