// A class fails on the same few mazes in the same few ways, so a page keeps each long text once.
import type { Marks } from './marks.js';

const SHARED_KEYS = ['maze', 'message', 'persianMessage'];

/** JSON that is safe inside a `<script>`. */
export function packMarks(marks: Marks): string {
  const places = new Map<unknown, number>();
  const packed = JSON.stringify(marks, (key, value: unknown) => {
    if (!SHARED_KEYS.includes(key)) return value;
    if (!places.has(value)) places.set(value, places.size);
    return places.get(value);
  });
  return `${JSON.stringify([...places.keys()])}\n${packed}`.replaceAll('<', '\\u003c');
}

export function unpackMarks(text: string): Marks {
  const [table, packed] = text.trim().split('\n');
  const texts = JSON.parse(table) as string[];
  return JSON.parse(packed, (key, value: unknown) =>
    SHARED_KEYS.includes(key) ? texts[value as number] : value,
  ) as Marks;
}
