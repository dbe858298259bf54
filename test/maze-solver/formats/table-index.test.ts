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
    'a table as pandas prints it': ` ,0,1,2,3\n${numbered(0)}`.replaceAll(',', '  '),
  };
  for (const [name, text] of Object.entries(tables)) {
    itReads({ [name]: [text, READ], [`${name}, with wall set`]: [text, READ, { wall: '1' }] });
  }
  itReads({
    'numbered rows of characters': [' 8 #S##\n 9 #..#\n10 ##.#\n11 ##E#', READ],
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
