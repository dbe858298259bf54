import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { maskSource } from '../../../components/maze-solver/judge/javascript/mask-source.js';
import { readProgram } from '../../../components/maze-solver/judge/javascript/program.js';

const DIALECTS = {
  'const next = p.left();': 'statement mutating',
  'const next =\n  p.left();': 'statement mutating',
  'next = far\n ? p.left()\n : p.right();': 'statement mutating',
  'const ways = {\n  left: p.left()\n};': 'statement mutating',
  'const ways = [\n  p.left(),\n  p.up()\n];': 'statement mutating',
  'return p.up();': 'statement mutating',
  'if (!maze.isBlocked(p.up())) go();': 'statement mutating',
  'p.left().up().equals(q) && go();': 'statement mutating',
  'p.left();': 'mutating statement',
  'const q = copy(p)\nq.up()\ngo(q)': 'mutating statement',
  'if (a) this.at[0].down(); else go();': 'mutating statement',
  'switch (way) { case Direction.UP: p.up(); break; }': 'mutating statement',
  'const moves = [(p) => p.left()];': 'statement mutating',
  'p[name]();': 'statement mutating starter',
  'go(p.left);': 'starter statement',
  'go(p.left()); heap.left = 1;': 'statement mutating starter',
  'go(p.leftmost, p.update());': 'statement starter',
  'import "./script/point.js"; go(p.neighbors);': 'starter statement',
  'import "./scripts/point.js"; go(p.neighbors);': 'statement starter',
  '// p.left();\n/* p.up(); */ go("p.up();", p.left);': 'starter statement',
  'go(`p.up(); ${p.left} ${`p.down();`}`);': 'starter statement',
  'const quote = /["\']/; go(a / 2, p.left, b / 2);': 'starter statement',
};

describe('readProgram', () => {
  for (const [source, dialects] of Object.entries(DIALECTS)) {
    it(`tries ${dialects} for ${JSON.stringify(source)}`, () => {
      expect(readProgram(source, 'auto').dialects.join(' ')).to.equal(dialects);
    });
  }

  it('keeps to a dialect that is named', () => {
    expect(readProgram('p.left();', 'starter').dialects).to.eql(['starter']);
  });

  it('refuses any other import by name and line', () => {
    const forms = ['import x from "fs"', 'import"fs"', "export * from 'fs'", 'await import(`fs`)'];
    for (const form of forms) {
      expect(readProgram(`\r\n${form}`, 'auto').refusal.params).to.eql({ name: 'fs', line: 2 });
    }
  });

  it('sees no import in comments, strings or Array.from', () => {
    const program = readProgram('// import "a"\nArray.from("ab"); log("import \'b\'")', 'auto');
    expect([program.refusal, program.isModule]).to.eql([undefined, false]);
  });

  it('masks any text without moving a character', () => {
    const source = fc.string({ unit: fc.constantFrom(...'a/*"\'`${}\\\n[]= ') });
    const keepsPlaces = (text) => maskSource(text).length === text.length;
    fc.assert(fc.property(source, keepsPlaces), { seed: 221, numRuns: 3000 });
  });
});
