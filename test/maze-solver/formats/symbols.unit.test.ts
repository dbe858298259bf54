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
