// QuickJS counts no steps inside its own methods, so a search that keeps scanning an ever longer
// list would run for minutes within its budget.
import type { Bridge } from './bridge.js';

export type Spend = Bridge['spend'];
type Method = (this: { length: number }, ...values: unknown[]) => unknown;

/** How many items each method gets through in the time of one step. */
const ITEMS_PER_STEP = {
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

/** Telling the worker of every call would cost more than most calls do. */
export const STEPS_PER_BILL = 10_000;

export function meterArrayMethods(spend: Spend): void {
  const { apply } = Reflect;
  const methods = Array.prototype as unknown as Record<string, Method>;
  let owed = 0;
  for (const [name, itemsPerStep] of Object.entries(ITEMS_PER_STEP)) {
    const real = methods[name];
    methods[name] = function metered(...values) {
      owed += this.length / itemsPerStep || 0;
      if (owed > STEPS_PER_BILL) {
        if (!spend(owed)) throw new Error('The run is over.');
        owed = 0;
      }
      return apply(real, this, values);
    };
  }
}
