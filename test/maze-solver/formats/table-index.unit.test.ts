import { itReads, itRefuses } from './reading.js';

const READ = '#S##/#..#/##.#/##E#';
const ROWS = ['1,0,1,1', '1,0,0,1', '1,1,0,1', '1,1,0,1'];
const numbered = (first) => ROWS.map((row, y) => `${first + y},${row}`).join('\n');

describe('a table with an index', () => {
  const tables = {
    'both indexes': `,0,1,2,3\n${numbered(0)}\n`,
    'indexes that count from 1': `,1,2,3,4\n${numbered(1)}`,
    'an index row alone': `0,1,2,3\n${ROWS.join('\n')}`,
    'an index column alone': numbered(0),
    'indexes parted by tabs': `,0,1,2,3\n${numbered(0)}`.replaceAll(',', '\t'),
    'indexes in quotes': `,0,1,2,3\n${numbered(0)}`.replace(/\d/g, '"$&"'),
    'indexes with a decimal point': `,0,1,2,3\n${numbered(0)}`.replace(/\d/g, '$&.0'),
    'indexes with an exponent': `,0,1,2,3\n${numbered(0)}`.replace(/\d/g, '$&.00e+00'),
    'a line of spaces under the header': `,0,1,2,3\n  \n${numbered(0)}`,
    'a named corner': `row,1,2,3,4\n${numbered(1)}`,
    'letters above': `A,B,C,D\n${ROWS.join('\n')}`,
    'letters above and numbers beside': `,A,B,C,D\n${numbered(1)}`,
    'letters beside': `,1,2,3,4\n${ROWS.map((row, y) => `${'ABCD'[y]},${row}`).join('\n')}`,
    'R’s names': `"V1","V2","V3","V4"\n${ROWS.join('\n')}`,
    'R’s names, with no corner': `V1,V2,V3,V4\n${numbered(1)}`.replaceAll(',', ' '),
    'Excel’s names': `Column1,Column2,Column3,Column4\n${ROWS.join('\n')}`,
    'a table as pandas prints it': ` ,0,1,2,3\n${numbered(0)}`.replaceAll(',', '  '),
  };
  for (const [name, text] of Object.entries(tables)) {
    itReads({ [name]: [text, READ], [`${name}, with wall set`]: [text, READ, { wall: '1' }] });
  }
  itReads({
    'numbered rows of characters': [' 8 #S##\n 9 #..#\n10 ##.#\n11 ##E#', READ],
    'numbers that are not padded': ['8 #S##\n9 #..#\n10 ##.#\n11 ##E#', READ],
    'numbers that are padded on the right': ['8  #S##\n9  #..#\n10 ##.#\n11 ##E#', READ],
    'numbers that touch their rows': ['0#S##\n1#..#\n2##.#\n3##E#', READ],
    'a ruler of digits': ['  0123\n0 #S##\n1 #..#\n2 ##.#\n3 ##E#', READ, { wall: '#' }],
    'both indexes round other codes': [',0,1,2\n0,9,S,9\n1,9,E,9', '#S#/#E#', { wall: '9' }],
    'a first row that may be cells': ['1,2,3,4\n9,9,9,1\nS,1,1,E', '..../###./S..E', { wall: '9' }],
    'the same from 0': ['0,1,2,3\n9,9,9,0\nS,0,0,E', '..../###./S..E', { wall: '9' }],
    'the same among zeros': ['1,2,3,4\n0,0,0,1\nS,1,1,E', '..../###./S..E', { wall: '0' }],
    'a first column that may be cells': [
      '1,9,S\n2,9,1\n3,9,1\n4,1,E',
      '.#S/.#./.#./..E',
      { wall: '9' },
    ],
    'a packed row that begins with a number': ['1S\n2.\n3.\n4E', '.S/../../.E', { wall: '9' }],
    'a row of codes that count up by chance': ['0,1,2\nS,0,E', '.#./S.E', { wall: '1' }],
  });
  itRefuses({
    'a strange cell, at its place in the file': [
      `,0,1,2,3\n${numbered(0)}?`,
      'unknown-symbol',
      { line: 5, column: 9 },
    ],
  });
});
