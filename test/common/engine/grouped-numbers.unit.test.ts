import { expect } from 'chai';
import { numberSetting } from '../../../components/common/engine/settings.js';
import { thrownBy } from '../../support/errors.js';

describe('a setting with grouped digits', () => {
  const size = numberSetting('size', { min: 0, max: 1e6, fallback: 5 });

  it('is read in groups of three, as messages write it', () => {
    for (const text of ['10,000', ' 10 000 ', '10\u202f000', '۱۰٬۰۰۰', '۱۰،۰۰۰', '۱۰,۰۰۰'])
      expect(size(text), text).to.equal(10_000);
    expect(size('1,000,000')).to.equal(1e6);
  });

  it('is refused where the comma may be a decimal one, or a slip', () => {
    for (const text of ['1,5', '0,500', '10,00', '1,0000', ',100', '1000,000', '1,,000'])
      expect(thrownBy(() => size(text)).params.value).to.equal(text);
  });
});
