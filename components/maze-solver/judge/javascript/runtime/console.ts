import { show } from './show.js';

const CONVERSIONS: Record<string, (value: unknown) => string> = {
  d: (value) => String(Math.trunc(Number(value))),
  i: (value) => String(Math.trunc(Number(value))),
  f: (value) => String(Number(value)),
  c: () => '',
  s: show,
  o: show,
  O: show,
};

/** The line that `console.log(...values)` prints. */
function lineOf([first, ...rest]: unknown[], longest?: number): string {
  const filled =
    typeof first === 'string' && rest.length
      ? first.replace(/%([difcsoO%])/g, (mark, kind: string) =>
          kind === '%' ? kind : rest.length ? CONVERSIONS[kind](rest.shift()) : mark,
        )
      : show(first, longest);
  return [filled, ...rest.map((value) => show(value, longest))].join(' ');
}

/**
 * A console whose lines go to `write`, which may not want them any more. A value that is logged is
 * cut after `longest` characters.
 */
export function createConsole(
  write: (text: () => string) => void,
  now: () => number,
  longest?: number,
) {
  const counts = new Map<unknown, number>();
  const timers = new Map<unknown, number>();
  const log = (...values: unknown[]) => write(() => (values.length ? lineOf(values, longest) : ''));
  const logTime = (label: unknown = 'default') =>
    log(`${show(label)}: ${(now() - (timers.get(label) ?? now())).toFixed(1)} ms`);
  const named = (names: string, method: unknown) =>
    Object.fromEntries(names.split(' ').map((name) => [name, method]));
  return {
    ...named('log info warn error debug trace table dir dirxml group groupCollapsed', log),
    ...named('groupEnd clear profile profileEnd timeStamp', () => undefined),
    ...named('timeLog timeEnd', logTime),
    time: (label: unknown = 'default') => void timers.set(label, now()),
    countReset: (label: unknown = 'default') => void counts.delete(label),
    count(label: unknown = 'default') {
      const count = (counts.get(label) ?? 0) + 1;
      counts.set(label, count);
      log(`${show(label)}: ${count}`);
    },
    assert(holds: unknown, ...values: unknown[]) {
      if (!holds) write(() => `Assertion failed${values.length ? `: ${lineOf(values)}` : ''}`);
    },
  };
}
