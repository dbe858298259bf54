import { expect } from 'chai';
import { hideTreasures } from '../../../components/treasure-square/engine/index.js';
import { thrownBy } from '../../support/errors.js';

const pairsOf = (options) =>
  hideTreasures(options)
    .map(({ x, y }) => `${x},${y}`)
    .join(' ');

describe('seeded treasures', () => {
  it('lie where they always have', () => {
    for (const seed of [7, '7', '۷']) expect(pairsOf({ seed })).to.equal('193,72 236,162 145,31');
    expect(pairsOf({ seed: 'baskerville', count: 5 })).to.equal(
      '153,62 91,217 18,105 95,52 28,235',
    );
    expect(pairsOf({ seed: 'گنج', count: 1 })).to.equal('31,78');
    expect(pairsOf({ seed: 7, width: 100, height: 512 })).to.equal('75,144 92,324 56,62');
    expect(hideTreasures({ seed: 0, count: 50 }).at(-1)).to.eql({ x: 61, y: 108 });
  });

  it('are clear of the edges and well apart, at every count', () => {
    for (let seed = 0; seed < 500; seed++) {
      const count = 1 + (seed % 50);
      const spots = hideTreasures({ seed, count });
      const places = spots.flatMap(({ x, y }) => [x, y]);
      const gaps = spots.flatMap((a, index) =>
        spots.slice(0, index).map((b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y)),
      );
      expect(spots).to.have.length(count);
      expect(Math.min(...places)).to.be.at.least(16);
      expect(Math.max(...places)).to.be.below(240);
      expect(Math.min(...gaps)).to.be.at.least(150 / Math.sqrt(count));
    }
  });

  it('refuse a count that is out of range', () => {
    for (const count of [0, 51, 2.5])
      expect(thrownBy(() => hideTreasures({ seed: 1, count })).code).to.equal('not-whole-number');
  });
});
