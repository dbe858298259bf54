import { expect } from 'chai';
import { toNumber } from '../../../components/common/engine/numbers.js';
import { excerpt } from '../../../components/common/engine/errors.js';
import { hashSeed, Random } from '../../../components/common/engine/random.js';
import { choiceSetting, numberSetting } from '../../../components/common/engine/settings.js';
import { fill } from '../../../components/common/engine/template.js';
import { thrownBy } from '../../support/errors.js';

describe('numbers as people type them', () => {
  it('reads Latin, Persian and Arabic digits', () => {
    expect([' 12 ', '۱۲', '١٢', '۱٫۵', '1e3'].map(toNumber)).to.eql([12, 12, 12, 1.5, 1000]);
  });

  it('reads nothing else', () => {
    for (const value of ['', '0x10', '12px', '1,5', true, [], null])
      expect(toNumber(value)).to.be.NaN;
  });
});

describe('settings', () => {
  const size = numberSetting('size', { min: 3, max: 9, fallback: 5, whole: true });

  it('take both ends of a range, and give the default for a blank', () => {
    expect([3, '9', '', null, undefined].map(size)).to.eql([3, 9, 5, 5, 5]);
  });

  it('name the setting, the range and the value that they refuse', () => {
    for (const value of [2, 10, 4.5, 'abc']) {
      expect(thrownBy(() => size(value)).message).to.equal(
        `size must be a whole number from 3 to 9, not “${value}”.`,
      );
    }
  });

  it('match a choice in any letter case', () => {
    const side = choiceSetting('side', ['left', 'right']);
    expect([' RIGHT ', ''].map(side)).to.eql(['right', 'left']);
    expect(thrownBy(() => side('up')).message).to.contain('left, right');
  });
});

describe('messages', () => {
  it('count in the language, and never fill in what a value holds', () => {
    expect(fill('{n} {n:move|moves}', { n: 1 })).to.equal('1 move');
    expect(fill('{n} {n:move|moves}', { n: 12_000 })).to.equal('12,000 moves');
    expect(fill('{n}', { n: 25 }, 'fa')).to.equal('۲۵');
    expect(fill('{a}{b}{constructor}', { a: '{b}$&', b: 2 })).to.equal('{b}$&2{constructor}');
  });

  it('quote any value briefly', () => {
    const circular = {};
    circular.self = circular;
    expect([circular, Symbol('s'), [1]].map((value) => excerpt(value))).to.eql([
      'object',
      'Symbol(s)',
      '[1]',
    ]);
    expect(excerpt('x'.repeat(99))).to.have.length(41);
  });
});

describe('seeds', () => {
  it('are the same as number and as text', () => {
    expect(new Set([7, '7', '۷'].map(hashSeed)).size).to.equal(1);
    expect(hashSeed('70')).not.to.equal(hashSeed('7'));
  });

  it('give an even spread', () => {
    const random = new Random('spread');
    const counts = Array(6).fill(0);
    for (let roll = 0; roll < 60_000; roll++) counts[random.below(6)]++;
    for (const count of counts) expect(count).to.be.closeTo(10_000, 400);
  });
});
