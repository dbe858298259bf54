// What a solution can count on in a browser's worker, and QuickJS lacks.
import { createPerformance } from './performance.js';

/** Any fixed moment would do. */
const EPOCH = Date.UTC(2025, 0, 1);

function emptyCopyOf(value: object): object {
  if (Array.isArray(value)) return new Array<unknown>(value.length);
  if (value instanceof Map) return new Map();
  return value instanceof Set ? new Set() : {};
}

/** As `structuredClone` does, it keeps cycles and drops prototypes. */
function copyOf(value: unknown, copies: Map<object, object>): unknown {
  if (typeof value === 'function' || typeof value === 'symbol') {
    throw new Error(`${String(value)} could not be cloned.`);
  }
  if (typeof value !== 'object' || value === null) return value;
  if (copies.has(value)) return copies.get(value);
  if (value instanceof Date) return new Date(value);
  if (ArrayBuffer.isView(value)) return (value as Uint8Array).slice();

  const copy = emptyCopyOf(value);
  copies.set(value, copy);
  const inner = (each: unknown) => copyOf(each, copies);
  if (copy instanceof Map) {
    for (const [key, each] of value as typeof copy) copy.set(inner(key), inner(each));
  } else if (copy instanceof Set) {
    for (const each of value as typeof copy) copy.add(inner(each));
  } else {
    for (const [key, each] of Object.entries(value)) Reflect.set(copy, key, inner(each));
  }
  return copy;
}

async function fromAsync(
  items: AsyncIterable<unknown> | Iterable<unknown> | ArrayLike<unknown>,
  map: (item: unknown, index: number) => unknown = (item) => item,
): Promise<unknown[]> {
  const isIterable = Symbol.asyncIterator in Object(items) || Symbol.iterator in Object(items);
  const source = isIterable ? items : Array.from(items as ArrayLike<unknown>);
  const all: unknown[] = [];
  for await (const item of source as AsyncIterable<unknown>) all.push(await map(item, all.length));
  return all;
}

/** The time comes from `now`, so that a solution that watches it does the same on any machine. */
export function addBrowserGlobals(now: () => number): void {
  Date.now = () => EPOCH + Math.floor(now());
  Object.assign(Array, { fromAsync });
  // An error has its stack already.
  Object.assign(Error, { captureStackTrace: () => undefined });
  Object.assign(globalThis, {
    self: globalThis,
    performance: createPerformance(now, EPOCH),
    // Each run fills it, from its own dice.
    crypto: {},
    structuredClone: (value: unknown) => copyOf(value, new Map()),
    queueMicrotask: (callback: () => void) => void Promise.resolve().then(callback),
    Date: new Proxy(Date, {
      construct: (RealDate, values, newTarget) =>
        Reflect.construct(RealDate, values.length ? values : [RealDate.now()], newTarget) as Date,
    }),
  });
}

/** QuickJS does not tell of unhandled rejections. The usual one is in `new Promise(async …)`. */
export function watchPromiseExecutors(onRejection: (reason: unknown) => void): void {
  const RealPromise = Promise;
  globalThis.Promise = new Proxy(RealPromise, {
    construct(_target, [executor]: [(...settlers: unknown[]) => unknown], newTarget) {
      const watched = (...settlers: unknown[]) => {
        const result = executor(...settlers);
        if (result instanceof RealPromise) result.catch(onRejection);
      };
      return Reflect.construct(RealPromise, [watched], newTarget) as object;
    },
  });
}
