// Finds the points in a student's value, in the forms that searches keep them in.
import type { Coordinates } from '../../maze-solver/engine/point.js';
import type { RunRequest } from '../../maze-solver/judge/javascript/protocol.js';
import { collectionOf, fieldOf, fieldsOf, isObject } from './peek.js';

// Taken before the solution runs, since its own top-level names would hide them.
const { Int32Array, Number } = globalThis;

export type Board = Pick<RunRequest, 'width' | 'height' | 'dialect'>;

const MOST_POINTS = 100_000;
/** A collection whose first few items hold no point is taken to hold none. */
const ITEMS_SAMPLED = 4;
const FIELDS_SEARCHED = 6;

/** Two whole numbers and no other digit: `3,4`, `(3, 4)`, `3-4` or `{"x":3,"y":4}`. */
const KEY = /^\D*?(-?\d+)[^\d.]+?(-?\d+)\D*$/;

function pointAt(x: unknown, y: unknown): Coordinates | undefined {
  return Number.isInteger(x) && Number.isInteger(y) ? ({ x, y } as Coordinates) : undefined;
}

function asPoint(value: unknown): Coordinates | undefined {
  if (typeof value === 'string') {
    const match = value.length < 40 && KEY.exec(value);
    return match ? pointAt(Number(match[1]), Number(match[2])) : undefined;
  }
  if (!isObject(value)) return undefined;
  return fieldOf(value, 'length') === 2
    ? pointAt(fieldOf(value, 0), fieldOf(value, 1))
    : pointAt(fieldOf(value, 'x'), fieldOf(value, 'y'));
}

function partsOf(value: unknown): unknown[] {
  if (!isObject(value)) return [];
  const items = collectionOf(value)?.items(FIELDS_SEARCHED);
  return items ?? fieldsOf(value, FIELDS_SEARCHED).map(([, field]) => field);
}

/** An item may be a point, or carry one: `[point, path]`, `{ point, cost }`, a map's entry. */
function pointIn(item: unknown): Coordinates | undefined {
  return asPoint(item) ?? partsOf(item).map(asPoint).find(Boolean);
}

function pointsAmong(itemsOf: (most: number) => unknown[]): Coordinates[] | undefined {
  if (!itemsOf(ITEMS_SAMPLED).some(pointIn)) return undefined;
  return itemsOf(MOST_POINTS)
    .map(pointIn)
    .filter((point) => point !== undefined);
}

function pointsOf(value: unknown, isField = false): Coordinates[] | undefined {
  const point = asPoint(value);
  if (point || !isObject(value)) return point && [point];
  const collection = collectionOf(value);
  if (collection) return collection.size ? pointsAmong((most) => collection.items(most)) : [];
  // An object that serves as a map, or else a queue of the student's own around an array.
  const entries = pointsAmong((most) => fieldsOf(value, most));
  if (entries || isField) return entries;
  return partsOf(value)
    .map((part) => pointsOf(part, true))
    .find((points) => points?.length);
}

/** The cells of the points that are on the board, or nothing if the value holds no points. */
export function cellsOf(value: unknown, { width, height, dialect }: Board): Int32Array | undefined {
  const cells = pointsOf(value)
    ?.filter(({ x, y }) => x >= 0 && x < width && y >= 0 && y < height)
    .map(({ x, y }) => (dialect === 'starter' ? y : height - 1 - y) * width + x);
  return cells && Int32Array.from(cells);
}
