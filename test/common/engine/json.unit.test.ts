import { expect } from 'chai';
import fc from 'fast-check';
import { parseJson, valueUnder } from '../../../components/common/engine/json.js';
import { thrownBy } from '../../support/errors.js';

describe('parseJson', () => {
  it('agrees with JSON.parse on strict JSON', () => {
    const agrees = fc.property(fc.json({ maxDepth: 4, stringUnit: 'binary' }), (text) => {
      expect(JSON.stringify(parseJson(text))).to.equal(JSON.stringify(JSON.parse(text)));
    });
    fc.assert(agrees, { seed: 1, numRuns: 300 });
  });

  it('takes comments, trailing commas, no-break spaces and Persian numbers', () => {
    const text = '// top\n{"url": "a//b", /* note */ "list":\u00a0[۱۲،٣٫٥, 4/**/,],} // end';
    expect(parseJson(text)).to.eql({ url: 'a//b', list: [12, 3.5, 4] });
  });

  it('gives the place of a fault', () => {
    const faults = [
      ['[1,\n 2 3]', 2, 4],
      ['[1,,2]', 1, 4],
      ['{x: 1}', 1, 2],
      ['{"x" 1}', 1, 6],
      ['["open]', 1, 2],
      ['[1] [2]', 1, 5],
      ['[1 /* open', 1, 4],
      ['[[1]', 1, 5],
    ];
    for (const [text, line, column] of faults) {
      const { code, params } = thrownBy(() => parseJson(text));
      expect({ code, ...params }, text).to.eql({ code: 'bad-json', line, column });
    }
  });

  it('refuses deep nesting and floods of lists', () => {
    for (const text of ['['.repeat(1e5), '{"a":'.repeat(1e5), `[${'[],'.repeat(1e6)}]`]) {
      expect(thrownBy(() => parseJson(text)).code).to.equal('json-too-large');
    }
  });

  it('keeps __proto__ an ordinary key', () => {
    expect(parseJson('{"__proto__": {"x": 1}}').x).to.equal(undefined);
  });
});

describe('valueUnder', () => {
  it('needs exactly one matching key', () => {
    const values = [{ X: 1 }, { x: 1, X: 2 }, {}, null, 'x'].map((data) =>
      valueUnder(data, /^x$/i),
    );
    expect(values).to.eql([1, undefined, undefined, undefined, undefined]);
  });
});
