import { itReads, itRefuses } from './reading.js';

describe('symbols that are not the usual ones', () => {
  itReads({
    'the only other symbol as the floor': ['#~###\n#~~~#\n###~#', '#S###/#...#/###E#'],
    'a Pac-Man layout': ['%%%%%\n%P G%\n%o%.%\n%%%%%', '#####/#S..#/#.#E#/#####'],
  });
  itRefuses({
    'them, with a list': [
      '#?#\n#!.',
      'unknown-symbol',
      { symbol: '?', symbols: '“#” “?” “!” “.”' },
    ],
    'a Pac-Man layout with many dots': ['%%%%%\n%P..%\n%%%%%', 'unclear-ends', { ends: 2 }],
    'a floor that may be the wall': ['21222\n21112\n22212', 'unknown-symbol'],
    'zeros among spaces': ['0S000\n0   0\n000E0', 'zero-is-wall'],
  });
});

describe('the numbers round a table', () => {
  const READ = '#S##/#..#/##.#/##E#';
  const ROWS = ['1,0,1,1', '1,0,0,1', '1,1,0,1', '1,1,0,1'];
  const numbered = (from) => ROWS.map((row, y) => `${y + from},${row}`).join('\n');
  const tables = {
    'a row and a column': `,0,1,2,3\n${numbered(0)}`,
    'a row alone': `0,1,2,3\n${ROWS.join('\n')}`,
    'a column alone': numbered(0),
    'a named corner, counting from 1': `row,1,2,3,4\n${numbered(1)}`,
    letters: `,A,B,C,D\n${numbered(1)}`,
    spaces: ` ,0,1,2,3\n${numbered(0)}`.replaceAll(',', '  '),
    decimals: numbered(0).replace(/\d/g, '$&.0'),
    'one size': `4\n${ROWS.join('\n')}`,
    'a size on each of two lines': `4\n4\n${ROWS.join('\n').replaceAll(',', '')}`,
  };
  for (const [name, text] of Object.entries(tables)) {
    itReads({ [name]: [text, READ], [`${name}, with wall set`]: [text, READ, { wall: '1' }] });
  }
  itReads({ 'a short first row of ones': ['11\nS01E\n1111', '##../S.#E/####'] });
  itRefuses({ 'one size that does not match': ['10\n#S#\n#E#', 'size-mismatch', { size: '10' }] });
});
