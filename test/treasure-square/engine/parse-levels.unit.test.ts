import { expect } from 'chai';
import fc from 'fast-check';
import {
  levelMessages,
  MAX_LEVELS_BYTES,
  parseLevels,
  readLevels,
} from '../../../components/treasure-square/engine/parse-levels.js';
import { fa } from '../../../components/treasure-square/translations/fa.js';
import { thrownBy } from '../../support/errors.js';

const expected = [
  { x: 12, y: 40 },
  { x: 7.5, y: 0 },
];
const codeOf = (source) => thrownBy(() => parseLevels(source)).code;

describe('parseLevels', () => {
  const spellings = {
    pairs: '{"levels": [[12, 40], [7.5, 0]]}',
    'a bare list': '[[12, 40], [7.5, 0]]',
    'objects, any case and extra keys':
      '{"v": 2, "LEVELS": [{"Y": 40, "X": 12, "n": []}, [7.5, 0]]}',
    'quoted and Persian numbers': '[["12", " ۴۰"], [٧٫٥, "0.0"]]',
    'a file from Notepad': '\ufeff\r\n[ // easy\r\n[12, 40,],\r\n/* hard */ [7.5, 0],\r\n]\r\n\r\n',
  };
  for (const [name, text] of Object.entries(spellings)) {
    it(`reads ${name}`, () => {
      expect(parseLevels(text)).to.eql(expected);
      expect(parseLevels(new TextEncoder().encode(text))).to.eql(expected);
    });
  }

  it('says when there are no levels', () => {
    for (const text of ['', ' \n', '[]', '{}', 'null', '{"levels": 3}', '{"stages": [[1, 2]]}']) {
      expect(codeOf(text), text).to.equal('no-levels');
    }
  });

  it('says which entry is not a point', () => {
    const entries = ['[1]', '[1,2,3]', '[null,2]', '["",2]', '["1,5",2]', '{"x":1}', '5', 'null'];
    for (const value of entries) {
      const { code, params } = thrownBy(() => parseLevels(`[[0, 0], ${value}]`));
      expect({ code, ...params }).to.eql({ code: 'not-a-level', entry: 2, value });
    }
    expect(codeOf('[[1e999, 0]]')).to.equal('not-a-level');
  });

  it('names an HTML page', () => {
    expect(codeOf('\n<!doctype html><title>Home</title>')).to.equal('levels-are-html');
  });

  it('holds its limits', () => {
    const levels = (count) => `[${'[1,2],'.repeat(count)}]`;
    expect(parseLevels(levels(100_000))).to.have.length(100_000);
    expect(codeOf(levels(100_001))).to.equal('too-many-levels');
    expect(codeOf(new Uint8Array(MAX_LEVELS_BYTES + 1))).to.equal('file-too-large');
  });

  it('gives levels or a PuzzleError for any input', () => {
    const unit = fc.constantFrom(...'[]{},:"\\/*-.1۲ \n', '"x"', '"y"', '[1,2]', '"levels"');
    const inputs = fc.oneof(fc.uint8Array(), fc.string({ unit }), fc.json());
    const isHandled = fc.property(inputs, (input) => {
      try {
        return parseLevels(input).every(({ x, y }) => Number.isFinite(x) && Number.isFinite(y));
      } catch (error) {
        return error.name === 'PuzzleError';
      }
    });
    fc.assert(isHandled, { seed: 2, numRuns: 1000 });
  });

  it('has Persian messages with the same parameters', () => {
    for (const [code, message] of Object.entries(levelMessages)) {
      expect(fa[code].match(/\{\w+/g)).to.eql(message.match(/\{\w+/g));
    }
  });
});

describe('readLevels', () => {
  it('gives a frozen copy', () => {
    const given = [{ x: 12, y: 40 }, [7.5, 0]];
    const levels = readLevels({ levels: given });
    expect(levels).to.eql(expected);
    expect([levels, levels[0], given, given[0]].map(Object.isFrozen)).to.eql([
      true,
      true,
      false,
      false,
    ]);
  });

  it('refuses a hole in the list', () => {
    expect(thrownBy(() => readLevels(new Array(1))).code).to.equal('not-a-level');
  });
});
