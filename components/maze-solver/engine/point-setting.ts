import { toNumber } from '../../common/engine/numbers.js';
import { excerpt } from '../../common/engine/errors.js';
import { isBlank } from '../../common/engine/settings.js';
import { mazeError } from './messages.js';
import { Point, type Coordinates } from './point.js';

/** Reads `"x,y"`, or anything with `x` and `y`. */
export function readPoint(name: string, given: unknown): Point {
  const like = given as Partial<Coordinates> | undefined;
  const parts = typeof given === 'string' ? given.split(/[,\u060c]/) : [like?.x, like?.y];
  const [x, y] = parts.map(toNumber);
  if (parts.length === 2 && Number.isInteger(x) && Number.isInteger(y)) return new Point(x, y);
  throw mazeError('not-a-point', { name, value: excerpt(given) });
}

export function readOptionalPoint(name: string, given: unknown): Point | undefined {
  return isBlank(given) ? undefined : readPoint(name, given);
}
