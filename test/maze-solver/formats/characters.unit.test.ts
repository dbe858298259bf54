import { itReads, itRefuses } from './reading.js';

describe('one character a cell', () => {
  itReads({
    'every wall symbol': ['#█XxWw%@*\nS.......E', '#########/S.......E'],
    'every open symbol': ['S \u00a0._O0E', 'S......E'],
    'short rows as padded, and not trailing spaces': ['S#  \n#.#E \t\n#', 'S#../#.#E/#...'],
    'double blocks as one cell': ['████████\n██S  E██\n████  ██', '####/#SE#/##.#'],
    'doubled markers, and a marker that ends a row': ['██SS██\n██  E', '#S#/#.E'],
    'blocks that start on an odd column': ['S██.\n...E', 'S##./...E'],
    'blocks beside two markers in one pair': ['██SE', '##SE'],
    'double hashes as two cells': ['####\nS  E', '####/S..E'],
    'the walls that wall names': ['+S~#\n+?TE', '#S../#.#E', { wall: '+T' }],
    'emoji as one cell each': ['🟥S⬜\ufe0f\n🟥🟥E', '#S./##E', { wall: '🟥' }],
    'separators and brackets as walls': ['[S,\n,.E', '#S#/#.E', { wall: '[,' }],
  });
  itRefuses({
    'an unknown symbol': [
      'Maze\n\n  #S#\n  #?E',
      'unknown-symbol',
      { symbol: '?', line: 4, column: 4 },
    ],
    'an unseen symbol by its code': ['S\u200bE', 'unknown-symbol', { symbol: 'U+200B' }],
    'a tab in a row': ['####\nS\tE', 'unknown-symbol', { symbol: 'U+0009' }, { wall: '#' }],
    'a long row': [`SE${'.'.repeat(4095)}`, 'maze-too-large'],
    'a very long row': ['#'.repeat(1e5), 'maze-too-large'],
    'too many rows': ['#\n'.repeat(4097), 'maze-too-large'],
    'a flood of rows': ['#\n'.repeat(2e5), 'maze-too-large'],
  });
});
