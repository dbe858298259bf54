import { LONGEST_TEXT } from '../protocol.js';

const MOST_DEPTH = 4;
/** An object with this method is shown as what it returns, under its own class's name. */
export const SHOWN_AS = Symbol('shown as');

/** One at a time, since a large collection is cut short before most are needed. */
function* partsOf(object: object, inner: (value: unknown) => string): Generator<string> {
  if (object instanceof Map)
    for (const [key, value] of object) yield `${inner(key)} => ${inner(value)}`;
  else if (object instanceof Set || Array.isArray(object) || ArrayBuffer.isView(object)) {
    for (const value of object as Iterable<unknown>) yield inner(value);
  } else for (const [key, value] of Object.entries(object)) yield `${key}: ${inner(value)}`;
}

function inspect(value: unknown, room: number, holders: readonly unknown[]): string {
  if (typeof value === 'string') return `'${value.slice(0, room)}'`;
  if (typeof value === 'function') return value.name ? `[Function ${value.name}]` : '[Function]';
  const isPlain = [Error, RegExp, Date].some((kind) => value instanceof kind);
  if (typeof value !== 'object' || !value || isPlain) return String(value);
  if (holders.includes(value)) return '[Circular]';
  if (holders.length > MOST_DEPTH) return '…';

  const { constructor, [SHOWN_AS]: shownAs } = value as {
    constructor?: { name: string };
    [SHOWN_AS]?: () => object;
  };
  let text = '';
  for (const part of partsOf(shownAs?.() ?? value, (each) =>
    inspect(each, room - text.length, [...holders, value]),
  )) {
    text += `${text && ','} ${text.length < room ? part : '…'}`;
    if (text.endsWith(' …') && text.length > room) break;
  }
  if (text) text += ' ';
  if (Array.isArray(value)) return `[${text}]`;
  return `${constructor?.name.replace(/^Object$/, '') ?? ''}{${text}}`;
}

/** Any value as a console would show it, cut short. A string is left bare. */
export function show(value: unknown, longest = LONGEST_TEXT): string {
  try {
    return (typeof value === 'string' ? value : inspect(value, longest, [])).slice(0, longest);
  } catch {
    return Object.prototype.toString.call(value);
  }
}
