// What a browser's worker has and QuickJS still lacks. A program that asks for any of it is noticed,
// so that its failure is not taken for its own fault.

type Notice = (name: string) => void;

const { defineProperty } = Object;

/** By the path of their owner. They are what Chrome 156 has more. */
const MEMBERS = {
  Symbol: 'dispose asyncDispose',
  RegExp: 'input lastMatch lastParen leftContext rightContext $1 $2 $3 $4 $5 $6 $7 $8 $9',
  JSON: 'rawJSON isRawJSON',
  Iterator: 'zip zipKeyed',
  'Iterator.prototype': 'join includes',
  Uint8Array: 'fromBase64 fromHex',
  'Uint8Array.prototype': 'toBase64 toHex setFromBase64 setFromHex',
  'Date.prototype': 'toTemporalInstant',
  crypto: 'subtle',
  performance: 'toJSON addEventListener removeEventListener clearResourceTimings',
};

const ownerAt = (path: string) =>
  path.split('.').reduce<object>((owner, key) => Reflect.get(owner, key) as object, globalThis);

/** It reads as `undefined`, so a program may look for it and do without, or bring its own. */
function watch(owner: object, key: string, onRead: () => void): void {
  if (key in owner) return;
  defineProperty(owner, key, {
    configurable: true,
    get: onRead,
    set(this: object, value: unknown) {
      defineProperty(this, key, { value, writable: true, configurable: true });
    },
  });
}

/** QuickJS ignores a locale and its options, such as `numeric`. */
function watchLocaleCompare(notice: Notice): void {
  const methods = String.prototype as { localeCompare: (this: string, other: string) => number };
  const real = methods.localeCompare;
  methods.localeCompare = function (other, locales?: unknown, options?: unknown) {
    if (locales ?? options) notice('localeCompare with a locale or options');
    return real.call(this, other);
  };
}

export function watchGaps(workerGlobals: readonly string[], notice: Notice): void {
  for (const name of workerGlobals) watch(globalThis, name, () => notice(name));
  for (const [path, keys] of Object.entries(MEMBERS)) {
    for (const key of keys.split(' ')) watch(ownerAt(path), key, () => notice(`${path}.${key}`));
  }
  watchLocaleCompare(notice);
}
