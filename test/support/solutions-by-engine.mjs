// Right solutions that lean on something in which JavaScript engines differ.
import { withParents } from './solutions-by-kind.mjs';
import { byCoordinates, starterRecursive } from './solutions.mjs';

/** It gives up unless the condition holds. */
const needing = (condition) => withParents({ eachStep: `if (!(${condition})) return null;` });

const sortsTo = (list, call, expected) => needing(`${list}.${call}.join() === '${expected}'`);

/** These earn full marks in every executor. */
export const PORTABLE = {
  'that times itself': withParents({
    eachStep: `performance.mark('a'); performance.mark('b');
      if (performance.measure('all', 'a', 'b').duration < 0) return null;
      if (performance.getEntriesByName('all').length !== 1) return null;
      performance.clearMeasures(); performance.clearMarks();`,
  }),
  'that draws from crypto': needing(
    'crypto.randomUUID().length === 36 && crypto.getRandomValues(new Uint32Array(2)).some(Boolean)',
  ),
  'that gathers by Array.fromAsync': needing(
    "(await Array.fromAsync([Promise.resolve(1), 2], (n, index) => n + index)).join() === '1,3'",
  ),
  'that captures a stack trace': withParents({ eachStep: 'Error.captureStackTrace({});' }),
  'that evaluates text': needing("eval('p.x') === new Function('p', 'return p.x')(p)"),
  'that uses Intl only if it is there': withParents({
    eachStep: "if (typeof Intl !== 'undefined') new Intl.NumberFormat('en').format(p.x);",
  }),
  'with its own Event, origin and close': `class Event {} var origin = 1; function close() {}
    when = 2; if (origin + when !== 3) throw 0;\n${byCoordinates(1)}`,
  'that sorts by a one-sided comparison': sortsTo(
    '[2, 5, 1, 4, 3]',
    'sort((a, b) => (a > b ? -1 : 0))',
    '5,4,3,2,1',
  ),
  'that sorts by a comparison which is never negative': sortsTo(
    '[2, 5, 1, 4, 3]',
    'toSorted((a, b) => a > b)',
    '2,5,1,4,3',
  ),
  'that sorts a typed array so': sortsTo(
    'Int8Array.of(2, 5, 1, 4, 3)',
    'sort((a, b) => a > b)',
    '1,2,3,4,5',
  ),
};

/** `[source, what the note names]`. These pass in Chrome, and the command gives them no mark. */
export const BEYOND_QUICKJS = {
  Intl: [withParents({ eachStep: "new Intl.NumberFormat('en').format(p.x);" }), 'Intl'],
  TextEncoder: [
    withParents({ key: "new TextEncoder().encode(p.x + ',' + p.y).join()" }),
    'TextEncoder',
  ],
  'a swallowed error': [
    withParents({ eachStep: "try { btoa('a'); } catch { return []; }" }),
    'btoa',
  ],
  'a dialect that is not the likeliest': [
    `${starterRecursive.replace('seen.add(', 'p.left.x.toFixed(), new Blob(), seen.add(')}\n({ up() {} }).up();`,
    'Blob',
  ],
  'a static of RegExp': [needing("/(a)/.test('a') && RegExp.$1 === 'a'"), 'RegExp.$1'],
  'a numeric collation': [
    needing("'9'.localeCompare('10', undefined, { numeric: true }) < 0"),
    'localeCompare',
  ],
  using: [withParents({ eachStep: 'using nothing = null;' }), 'syntax of line 8'],
  'two labels': [
    `a: b: for (const each of [1]) continue a;\n${byCoordinates(1)}`,
    'syntax of line 1',
  ],
};
