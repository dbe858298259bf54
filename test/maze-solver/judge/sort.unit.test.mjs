// Node's own sort is Chrome's.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { importSource } from '../../support/source.mjs';

const { Random } = await importSource('components/common/engine/random.ts');
const { forTypedArray, sortAsChrome } = await importSource(
  'components/maze-solver/judge/javascript/runtime/sort.ts',
);

const COMPARISONS = [
  (a, b) => a - b,
  (a, b) => (a > b ? -1 : 0),
  (a, b) => (a < b ? -1 : 0),
  (a, b) => (a > b ? 1 : 0),
  (a, b) => (a > b ? 1 : -1),
  (a, b) => (a < b ? -1 : 1),
  (a, b) => a > b,
  (a, b) => String(b - a),
  () => -1,
  () => undefined,
];

const keys = fc.array(fc.nat(20), { maxLength: 300, size: 'max' });
const holds = (...property) => fc.assert(fc.property(...property), { seed: 1, numRuns: 30 });

describe('the sort of every executor', () => {
  it('puts items and ties in Chrome’s order, however one-sided the comparison', () =>
    holds(keys, (list) => {
      const indices = [...list.keys()];
      for (const compare of COMPARISONS) {
        const byKey = (a, b) => compare(list[a], list[b]);
        assert.deepEqual(sortAsChrome([...indices], byKey), indices.toSorted(byKey));
        const typed = Int32Array.from(indices);
        assert.deepEqual(sortAsChrome(typed.slice(), forTypedArray(byKey)), typed.toSorted(byKey));
      }
    }));

  it('shuffles a short list as Chrome does', () =>
    holds(fc.nat(63), fc.nat(), (length, seed) => {
      const list = Array.from({ length }, (_, index) => index);
      const byChance = (random) => () => random.below(2) - 0.5;
      assert.deepEqual(
        sortAsChrome([...list], byChance(new Random(seed))),
        list.toSorted(byChance(new Random(seed))),
      );
    }));

  it('puts undefined and then holes last, and compares neither', () => {
    const sparse = () => Object.assign([], { 0: undefined, 2: { n: 2 }, 4: { n: 1 } });
    const byN = (a, b) => a.n - b.n;
    assert.deepEqual(sortAsChrome(sparse(), byN), sparse().sort(byN));
  });

  it('leaves the list whole if the comparison throws', () => {
    const list = [3, 1, 2];
    assert.throws(() => sortAsChrome(list, (a) => (a === 2 ? assert.fail() : -1)));
    assert.deepEqual(list, [3, 1, 2]);
  });
});
