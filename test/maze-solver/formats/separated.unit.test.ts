import { itReads, itRefuses } from './reading.js';

const READ = '#S#/#.E';

describe('separated grids', () => {
  itReads({
    commas: ['1, S, 1\n1, 0, E', READ],
    'semicolons and quotes': ['sep=;\n"#";"S";"#"\n"#";"";"E"', READ],
    tabs: ['1\tS\t1\n1\t0\tE', READ],
    spaces: [' 1  S  1\n 1  0  E', READ],
    'symbols parted by spaces': ['# S #\n# . E', READ],
    decimals: ['1.0e+00 S 1.0\n1.0 0.0 E', READ],
    'booleans and Persian digits': ['TRUE,S,true\n۱,FALSE,E', READ],
    'a title row and final rows from a spreadsheet': ['Cellar,,\n,,\n1,S,1\n1,0,E\n,,\n,,', READ],
    'a separator after every row': ['1,S,1,\n1,0,E,', READ],
    'an empty last column among other empty fields': ['#,S,#,\n#,,E,', '#S#./#.E.'],
    'an empty first column among other empty fields': ['\tS\t#\n\t\tE', '.S#/..E'],
    'an empty row among other empty fields': ['#,S,\n,,\n#,,E', '#S./.../#.E'],
    'an indented table of tabs': ['\t1\tS\t1\n\t1\t0\tE', READ],
    'a number that wall names': ['255,S,255\n255,17,E', READ, { wall: '255' }],
    'spaces as cells where nothing else is open': ['S # E', 'S.#.E'],
  });
  itRefuses({
    'an unknown field': ['1,S,1\n1,11,E', 'unknown-symbol', { symbol: '11', line: 2, column: 3 }],
    'a lost space': ['1 S 1\n1 0 1\n10 E', 'unknown-symbol', { symbol: '10' }],
    'an endless field': [`S,E,${'0'.repeat(200)}`, 'unknown-symbol'],
    'a short row parted by spaces': ['1 S 1\n0 E', 'unclear-spaces', { line: 2 }],
    'spaces that may be cells or separators': ['# # #\nS   E\n# # #', 'unclear-spaces'],
    'an empty row among zeros': ['1,S,0\n,,\n1,0,E', 'unclear-line', { line: 2 }],
    'too many fields': [`S,E${',0'.repeat(5000)}`, 'maze-too-large'],
  });
});
