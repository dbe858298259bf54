// QuickJS counts no steps inside its own methods, so a search that keeps scanning an ever longer
// list would run for minutes within its budget. The meter charges for them.
import type { Bridge } from './bridge.js';

/** Telling the worker of every call would cost more than most calls do. */
const STEPS_PER_BILL = 10_000;
/** The largest built-in case that counts. */
export const MOST_SMALL_MAZE_CELLS = 19 * 19;

type Method = (this: unknown, ...values: unknown[]) => unknown;
/** The steps that a call stands for. */
type Price = (receiver: unknown, values: unknown[], result: unknown) => number;
type Prices = [owner: object, prices: Record<string, Price>][];

const { apply, defineProperty, getPrototypeOf } = Reflect;
const { log2 } = Math;

const lengthOf = (value: unknown) => (value as { length?: number } | null)?.length ?? 0;

// Each of these takes the number of items that a method gets through in the time of one step.

function byReceiver(itemsPerStep: number): Price {
  return (receiver) => lengthOf(receiver) / itemsPerStep;
}

function byArgument(itemsPerStep: number): Price {
  return (_receiver, values) => lengthOf(values[0]) / itemsPerStep;
}

function byResult(itemsPerStep: number): Price {
  return (_receiver, _values, result) => lengthOf(result) / itemsPerStep;
}

function bySize(itemsPerStep: number): Price {
  return (receiver) => (receiver as { size: number }).size / itemsPerStep;
}

/** The calls of a comparing function are steps already. */
function bySorting(comparisonsPerStep: number): Price {
  return (receiver, values) => {
    const length = lengthOf(receiver);
    return values[0] ? 0 : (length * log2(length + 1)) / comparisonsPerStep;
  };
}

/** Making room for items is slower than closing a gap. */
const byInsertion: Price = (receiver, values) => lengthOf(receiver) / (values.length > 2 ? 3 : 16);

/** How many items of its own array each method gets through in the time of one step. */
const SCANNING = {
  includes: 16,
  indexOf: 16,
  lastIndexOf: 16,
  shift: 256,
  unshift: 256,
  splice: 256,
  concat: 4,
  slice: 32,
  fill: 1,
  join: 1,
};

const SORTING_AND_COPYING: Prices = [
  [
    Array.prototype,
    {
      sort: bySorting(2),
      toSorted: bySorting(2),
      reverse: byReceiver(128),
      toReversed: byReceiver(32),
      unshift: byReceiver(3),
      splice: byInsertion,
      slice: byResult(3),
      flat: byResult(2),
    },
  ],
  [Set.prototype, { keys: bySize(2), values: bySize(2) }],
  [Map.prototype, { keys: bySize(2), values: bySize(2), entries: bySize(0.5) }],
  [Array, { from: byResult(2) }],
  [getPrototypeOf(Uint8Array.prototype) as object, { sort: bySorting(12), fill: byReceiver(48) }],
  [String.prototype, { includes: byReceiver(24), indexOf: byReceiver(24), split: byResult(1) }],
  [Object, { keys: byResult(0.5), values: byResult(0.5), entries: byResult(0.25) }],
  // Not `stringify`, which some right searches call for each pair of cells.
  [JSON, { parse: byArgument(1) }],
];

/** A spread calls no method, but like all that goes through a collection, it asks for the iterator. */
const COLLECTIONS = [
  [Array.prototype, 'length', 3],
  [Set.prototype, 'size', 1],
  [Map.prototype, 'size', 0.5],
] as const satisfies [prototype: object, size: string, itemsPerStep: number][];

/** Taking a pair apart is too common to pay for the counting itself. */
const MOST_FREE_ITEMS = 4;

function chargeForSortingAndCopying(charge: (steps: number) => void): void {
  for (const [owner, prices] of SORTING_AND_COPYING) {
    const methods = owner as Record<string, Method>;
    for (const [name, priceOf] of Object.entries(prices)) {
      const real = methods[name];
      methods[name] = function metered(...values) {
        const result = apply(real, this, values);
        charge(priceOf(this, values, result));
        return result;
      };
    }
  }

  for (const [prototype, size, itemsPerStep] of COLLECTIONS) {
    const iterate = prototype[Symbol.iterator];
    defineProperty(prototype, Symbol.iterator, {
      get(this: Record<typeof size, number>) {
        if (this !== (prototype as object) && this[size] > MOST_FREE_ITEMS)
          charge(this[size] / itemsPerStep);
        return iterate;
      },
      set(this: object, value: unknown) {
        defineProperty(this, Symbol.iterator, { value, writable: true, configurable: true });
      },
    });
  }
}

/**
 * Charges for scanning from now on, and gives the function that adds sorting and copying. That is
 * only for a small maze, where a right search does little of either, so that a runaway is stopped
 * early. On a large one, a right search that copies its route for each cell may need all its time.
 */
export function startMeter(spend: Bridge['spend']): () => void {
  let owed = 0;
  function bill(): void {
    if (!spend(owed)) throw new Error('The run is over.');
    owed = 0;
  }

  const methods = Array.prototype as unknown as Record<string, Method>;
  for (const [name, itemsPerStep] of Object.entries(SCANNING)) {
    const real = methods[name];
    // It makes no call of its own, since each would be a step for every queue.
    methods[name] = function metered(...values) {
      owed += (this as unknown[]).length / itemsPerStep || 0;
      if (owed > STEPS_PER_BILL) bill();
      return apply(real, this, values);
    };
  }

  return () =>
    chargeForSortingAndCopying((steps) => {
      owed += steps || 0;
      if (owed > STEPS_PER_BILL) bill();
    });
}
