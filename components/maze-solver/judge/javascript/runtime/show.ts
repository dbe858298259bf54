// A library such as loupe copies a whole collection before it cuts it short. In the command that
// would be counted as the student's steps, so a line of logging could cost a mark.
import { LONGEST_TEXT } from '../protocol.js';

const MOST_DEPTH = 4;
/** These say the most as their own text. */
const SELF_DESCRIBING = [Error, RegExp, Date];

/** An object with this method is shown as what it returns, under its own class's name. */
export const SHOWN_AS = Symbol('shown as');

interface Shown {
  readonly constructor?: { readonly name: string };
  readonly [SHOWN_AS]?: () => object;
}

// Taken before the command's meter, which charges for a whole collection, can replace them.
/* eslint-disable @typescript-eslint/unbound-method -- Each is given its collection by `call`. */
const entriesOfMap = Map.prototype.entries;
const valuesOfSet = Set.prototype.values;
const valuesOfList = Array.prototype.values;
/* eslint-enable @typescript-eslint/unbound-method */

/** One at a time, since a large collection is cut short before most are needed. */
function* partsOf(object: object, inner: (value: unknown) => string): Generator<string> {
  if (object instanceof Map) {
    for (const [key, value] of entriesOfMap.call(object)) yield `${inner(key)} => ${inner(value)}`;
  } else if (object instanceof Set) {
    for (const value of valuesOfSet.call(object)) yield inner(value);
  } else if (Array.isArray(object) || ArrayBuffer.isView(object)) {
    for (const value of valuesOfList.call(object)) yield inner(value);
  } else {
    for (const [key, value] of Object.entries(object)) yield `${key}: ${inner(value)}`;
  }
}

/** As many of an object's parts as fit in `room` characters. `holders` are the objects around them. */
function contentsOf(object: object, room: number, holders: readonly unknown[]): string {
  const parts: string[] = [];
  let left = room;
  for (const part of partsOf(object, (each) => inspect(each, left, holders))) {
    if (left <= 0) {
      parts.push('…');
      break;
    }
    parts.push(part);
    left -= part.length + ', '.length;
  }
  return parts.length > 0 ? ` ${parts.join(', ')} ` : '';
}

function classNameOf({ constructor }: Shown): string {
  const name = constructor?.name ?? '';
  return name === 'Object' ? '' : name;
}

function inspect(value: unknown, room: number, holders: readonly unknown[]): string {
  if (typeof value === 'string') return `'${value.slice(0, room)}'`;
  if (typeof value === 'function') return value.name ? `[Function ${value.name}]` : '[Function]';
  const describesItself = SELF_DESCRIBING.some((kind) => value instanceof kind);
  if (typeof value !== 'object' || value === null || describesItself) return String(value);
  if (holders.includes(value)) return '[Circular]';
  if (holders.length > MOST_DEPTH) return '…';

  const shown = value as Shown;
  const contents = contentsOf(shown[SHOWN_AS]?.() ?? value, room, [...holders, value]);
  return Array.isArray(value) ? `[${contents}]` : `${classNameOf(shown)}{${contents}}`;
}

/** Any value as a console would show it, cut short. A string is left bare. */
export function show(value: unknown, longest = LONGEST_TEXT): string {
  try {
    const text = typeof value === 'string' ? value : inspect(value, longest, []);
    return text.slice(0, longest);
  } catch {
    return Object.prototype.toString.call(value);
  }
}
