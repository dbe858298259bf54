// The language leaves the order open where a comparison is one-sided, as `a.f > b.f ? -1 : 0` is,
// and engines differ. Chrome only ever asks whether a later item goes before an earlier one, so
// any merge sort that does likewise gives Chrome's order.

/** Below zero if the later item goes first. */
type Compare = (later: unknown, earlier: unknown) => unknown;
type Sort = (this: unknown[], compare?: unknown) => unknown[];

/** Up to this length even the questions are Chrome's, so a shuffle by `Math.random` agrees too. */
const LEAST_RUN = 63;

// Taken before a solution or a meter can replace them.
const { concat, copyWithin, findIndex, includes, reverse, slice, sort, toSpliced } =
  Array.prototype;

/** Where the items from `from` on stop rising, or stop falling. */
function endOfRun(items: unknown[], from: number, falls: boolean, compare: Compare): number {
  let end = from;
  while (end < items.length && (compare(items[end], items[end - 1]) as number) < 0 === falls) end++;
  return end;
}

function insert(run: unknown[], item: unknown, compare: Compare): void {
  let low = 0;
  let high = run.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((compare(item, run[middle]) as number) < 0) high = middle;
    else low = middle + 1;
  }
  run[run.length] = item;
  copyWithin.call(run, low + 1, low);
  run[low] = item;
}

/** Some items from `from` on, in order. A queue that is sorted after each push is nearly one run. */
function runAt(items: unknown[], from: number, compare: Compare): unknown[] {
  if (from === items.length - 1) return [items[from]];
  const falls = (compare(items[from + 1], items[from]) as number) < 0;
  const run = slice.call(items, from, endOfRun(items, from + 2, falls, compare));
  if (falls) reverse.call(run);
  const length = Math.min(LEAST_RUN, items.length - from);
  while (run.length < length) insert(run, items[from + run.length], compare);
  return run;
}

function merge(earlier: unknown[], later: unknown[], compare: Compare): unknown[] {
  const merged = [];
  let left = 0;
  let right = 0;
  while (left < earlier.length && right < later.length) {
    const isLaterFirst = (compare(later[right], earlier[left]) as number) < 0;
    merged[left + right] = isLaterFirst ? later[right++] : earlier[left++];
  }
  return concat.call(merged, slice.call(earlier, left), slice.call(later, right));
}

function mergeAll(runs: unknown[][], from: number, to: number, compare: Compare): unknown[] {
  if (to - from === 1) return runs[from];
  const middle = (from + to) >> 1;
  return merge(mergeAll(runs, from, middle, compare), mergeAll(runs, middle, to, compare), compare);
}

/** Holes and `undefined` go last, and are never compared. */
function comparedItemsOf(list: unknown[]): unknown[] {
  if (!includes.call(list, undefined)) return toSpliced.call(list, 0, 0);
  sort.call(list, () => 0);
  return slice.call(
    list,
    0,
    findIndex.call(list, (item) => item === undefined),
  );
}

/** Sorts in place, as Chrome's `Array.prototype.sort` does. */
export function sortAsChrome(list: unknown[], compare: Compare): unknown[] {
  const items = comparedItemsOf(list);
  if (items.length < 2) return list;
  const runs = [];
  for (let from = 0; from < items.length; from += runs[runs.length - 1].length) {
    runs[runs.length] = runAt(items, from, compare);
  }
  const sorted = mergeAll(runs, 0, runs.length, compare);
  for (let index = 0; index < sorted.length; index++) list[index] = sorted[index];
  return list;
}

/** For a typed array Chrome asks the other way round: whether the earlier item goes last. */
export const forTypedArray =
  (compare: Compare): Compare =>
  (later, earlier) =>
    -(compare(earlier, later) as number);

function replaceSorts(
  methods: Record<'sort' | 'toSorted', Sort>,
  copyOf: (list: unknown[]) => unknown[],
  adapt: (compare: Compare) => Compare,
): void {
  const { sort, toSorted } = methods;
  methods.sort = function (compare) {
    if (typeof compare !== 'function') return sort.call(this, compare);
    return sortAsChrome(this, adapt(compare as Compare));
  };
  methods.toSorted = function (compare) {
    if (typeof compare !== 'function') return toSorted.call(this, compare);
    return sortAsChrome(copyOf(this), adapt(compare as Compare));
  };
}

/** With no comparison every engine agrees, so that is left to the engine. */
export function useChromesSort(): void {
  type Sorts = Parameters<typeof replaceSorts>[0];
  replaceSorts(
    Array.prototype as Sorts,
    (list) => toSpliced.call(list, 0, 0),
    (compare) => compare,
  );
  replaceSorts(
    Object.getPrototypeOf(Uint8Array.prototype) as Sorts,
    (list) => list.slice(),
    forTypedArray,
  );
}
