import { itReads, itRefuses } from './reading.js';

const GRID = '#S#\n#.E';
const READ = '#S#/#.E';

describe('what surrounds a grid', () => {
  itReads({
    'empty lines around it': [`\n \n${GRID}\n\n  `, READ],
    'a title with a word': [`# Level 2\n${GRID}`, READ],
    'a title made of marker letters': [`Stage 1\n${GRID}`, READ],
    'a Persian title': [`هزارتوی من\n${GRID}`, READ],
    'a title in brackets': [`[Level 2]\n${GRID}`, READ],
    'a title with an empty line after it': [`42\n\n${GRID}`, READ],
    'an underlined title': [`Cellar\nby Mina\n======\n\n${GRID}`, READ],
    'a title when wall is given': [`Cellar\n${GRID}`, READ, { wall: '#' }],
    notes: [`${GRID}\n\nS = start\n###`, READ],
    'notes after a line of spaces': [`${GRID}\n  \nDrawn on Monday`, READ],
    'notes after a single row': ['S.E\n\nDrawn on Monday', 'S.E'],
    'a row of spaces as open': ['#S#\n \n#E#', '#S#/.../#E#'],
    'text from indented HTML': ['\n      #S#\n        E\n    ', '#S#/..E'],
    'an indent of tabs': ['\t\t#S#\n\t\t#.E', READ],
    'one common space as a column': [' S#\n #E', '.S#/.#E'],
    'one space after tabs as a column': ['\t S#\n\t #E', '.S#/.#E'],
    'a size line': [`3 2\n${GRID}`, READ],
    'a size line with the height first': [`Cellar\n2x3\n${GRID}`, READ],
    'trailing spaces that a size line counts': ['4 2\n#S# \n#.E ', '#S#./#.E.'],
    'a size line of one number': [`3\n${GRID}\n###`, `${READ}/###`],
    'a size line of one number, with wall set': [`3\n${GRID}\n###`, `${READ}/###`, { wall: '#' }],
    'a size line of 10, which is made of cells': [
      `10\nS........E${'\n..........'.repeat(9)}`,
      `S........E${'/..........'.repeat(9)}`,
    ],
    'one number over a table': ['2\nS,1\n0,E', 'S#/.E', { wall: '1' }],
    'one number that is a short row': ['10\nS0E\n111', '#../S.E/###'],
    'two walls above eleven rows': [`11\nS E${'\n1'.repeat(10)}`, `##./S.E${'/#..'.repeat(10)}`],
    'a short row of the only walls': ['11\nS E', '##./S.E'],
    'one number that is a whole row': ['111\nS.E', '###/S.E'],
    'two digits that are a row': ['1 1\nS E', '##/SE'],
    'two numbers that are a row': ['10 10\n1S0E1', '#..#./#S.E#'],
  });
  itRefuses({
    'an empty file': [' \n', 'no-maze-found'],
    'a size line alone': ['3 2', 'no-maze-found'],
    'a size line that does not match': [`\n10 10\n${GRID}`, 'size-mismatch', { line: 2 }],
    'one number over a grid that is cut short': [`10\n${GRID}`, 'size-mismatch', { line: 1 }],
    'a size line past the limit': [`5000 2\n${GRID}`, 'maze-too-large'],
    'an empty line inside the grid': [`${GRID}\n\n##`, 'unclear-line', { line: 3 }],
    'an empty line after the first row': [`###\n\n${GRID}`, 'unclear-line', { line: 2 }],
    'a slip in the first row': [`XqX\n${GRID}`, 'unknown-symbol', { symbol: 'q', line: 1 }],
    'a word in the first row': ['none,1,1\n1,S,E', 'unknown-symbol', { symbol: 'none' }],
    'a title that wall could make a row': [
      `Map\n${GRID}`,
      'unclear-line',
      { line: 1 },
      { wall: '#' },
    ],
    'a note that wall would make a row': [
      `${GRID}\nby Mina`,
      'unclear-line',
      { line: 3 },
      { wall: '#' },
    ],
    'plain prose': ['hello there\nmy friend', 'unknown-symbol', { line: 1, column: 1 }],
  });
});
