import { itReads, itRefuses } from './reading.js';

describe('thin walls', () => {
  const READ = '#####/#S..#/###.#/#E..#/#####';
  itReads({
    'a pitch of 2': ['+-+-+\n|S  |\n+-+ +\n|E  |\n+-+-+', READ],
    'a pitch of 3, with a post left out': ['+--+--+\n|S    |\n+---  +\n| E   |\n+--+--+', READ],
    'micromouse posts': ['o---o---o\n| S     |\no---o   o\n| G     |\no---o---o', READ],
    underscores: [
      ' _____\n|_  | |\n|___ _|',
      '#######/#...#.#/###.#.#/#S.E..#/#######',
      { start: '1,1', end: '3,1' },
    ],
    'underscores with doors': ['.  .__.\n|__.  |\n|__|  |', '#S###/#...#/###.#/#.#.#/###E#'],
    'two gaps as the ends': ['+  +--+\n|\n+--+--+', '#S###/#...E/#####'],
    'a marker in a gap': [' +S +\n |E |\n +--+', '#S#/#E#/###'],
    'a size line in rooms': ['2 1\n+-+-+\n|S E|\n+-+-+', '#####/#S.E#/#####'],
    'the goal that is fewest moves away': [
      '+-+-+-+-+\n|G|S   G|\n+ + +-+-+\n|       |\n+-+-+-+-+',
      '#########/#.#S...E#/#.#.#####/#.......#/#########',
    ],
    'the first goal if none is in reach': ['+-+-+-+\n|G|S|G|\n+-+-+-+', '#######/#E#S#.#/#######'],
    'characters if wall names the posts': ['+--+\n|SE|\n+--+', '####/#SE#/####', { wall: '+-|' }],
  });
  const broken = (text, line, column) => [text, 'broken-thin-wall', { line, column }];
  itRefuses({
    'a wall out of place': broken('+--+--+\n|S| E |\n+--+--+', 2, 3),
    'half a wall': broken('+--+--+\n|S  E |\n+- +--+', 3, 3),
    'two markers in a room': broken('+--+\n|SE|\n+--+', 2, 3),
    'rooms two lines tall': broken('+--+\n|S |\n|E |\n+--+', 3, 1),
    'a row that is too long': broken('+--+\n|S | E\n+--+', 1, 7),
    'a missing last line': broken('+--+--+\n|S  E |', 3, 1),
    'too many rooms': [`+${'-+'.repeat(2048)}`, 'maze-too-large'],
  });
});
