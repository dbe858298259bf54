import { expect } from 'chai';
import { withLoopChecks } from '../../../components/maze-solver/sandbox/loop-checks.js';

/** Each `@` is where a check goes. */
const SOURCES = [
  'while (@a) do b(); while (@c);',
  'for (;@;); for (let i = 0;@ i < 9; i++) { a; b; }',
  'for (let f = () => { for (;@;); a; };@ b; c);',
  'for (const a of b) { c; d; } for (e in f) g(); h;',
  'a.while(b); a.for(c); "while (d)"; // for (;;)',
];

describe('withLoopChecks', () => {
  for (const marked of SOURCES) {
    it(`checks ${marked}`, () => {
      const checked = marked.replace(/@(;?)/g, (_, end) => (end ? '__tick();' : '__tick(),'));
      expect(withLoopChecks(marked.replaceAll('@', ''))).to.equal(checked);
    });
  }
});
