import { expect } from 'chai';
import fc from 'fast-check';
import { readProgram } from '../../../components/maze-solver/judge/javascript/program.js';

const DIALECTS = {
  'const next = p.left();': 'statement mutating starter',
  'const next =\n  p.left();': 'statement mutating starter',
  'next = far\n ? p.left()\n : p.right();': 'statement mutating starter',
  'const ways = {\n  left: p.left()\n};': 'statement mutating starter',
  'const ways = [\n  p.left(),\n  p.up()\n];': 'statement mutating starter',
  'return p.up();': 'statement mutating starter',
  'if (!maze.isBlocked(p.up())) go();': 'statement mutating starter',
  'p.left().up().equals(q) && go();': 'statement mutating starter',
  'p.left();': 'mutating statement starter',
  'const q = copy(p)\nq.up()\ngo(q)': 'mutating statement starter',
  'if (a) this.at[0].down(); else go();': 'mutating statement starter',
  'switch (way) { case Direction.UP: p.up(); break; }': 'mutating statement starter',
  'const moves = [(p) => p.left()];': 'statement mutating starter',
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

  it('knows a module by its own import, export or await', () => {
    const modules = ['export{a}', 'import.meta.url', 'const a = await b;', 'import"./point.js"'];
    const scripts = [
      'exports.a = 1',
      'var important',
      'maze.export()',
      'x = { export: 1, import() {} }',
      'import("./point.js")',
      'const f = async () => await g();',
    ];
    expect(
      [...modules, ...scripts].filter((source) => readProgram(source, 'auto').isModule),
    ).to.eql(modules);
  });

  it('reads any text, and finds each import where it is', () => {
    const unit = fc.constantFrom(...'a/*"\'`${}\\\n[]()= ;:', '.up()', 'import "./point.js"');
    const findsImports = (text) => {
      const { source, imports } = readProgram(text, 'auto');
      return imports.every(({ from, to }) => source.slice(from, to) === './point.js');
    };
    fc.assert(fc.property(fc.string({ unit }), findsImports), { seed: 221, numRuns: 3000 });
  });
});
