import { toNumber } from '../../common/engine/numbers.js';
import { errorsFrom, excerpt } from '../../common/engine/errors.js';
import { parseJson, valueUnder } from '../../common/engine/json.js';
import { MEGABYTE, readText, type TextOrBytes } from '../../common/engine/text.js';
import type { Spot } from './game.js';

export const MAX_LEVELS_BYTES = 8 * MEGABYTE;
const MAX_LEVELS = 100_000;

export const levelMessages = {
  'no-levels': 'No levels were found. Write them as {example}.',
  'not-a-level': 'Entry {entry} of the levels is not a point [x, y]: {value}',
  'too-many-levels': 'There are over {limit} levels.',
  'levels-are-html': 'An HTML page came in place of the levels file.',
};

const levelError = errorsFrom(levelMessages);
const noLevels = () => levelError('no-levels', { example: '{"levels": [[30, 30]]}' });

function readLevel(given: unknown, index: number): Spot {
  const pair = Array.isArray(given) ? given : [/^x$/i, /^y$/i].map((key) => valueUnder(given, key));
  const x = toNumber(pair[0]);
  const y = toNumber(pair[1]);
  if (pair.length === 2 && Number.isFinite(x) && Number.isFinite(y)) return Object.freeze({ x, y });
  throw levelError('not-a-level', { entry: index + 1, value: excerpt(given) });
}

/** Reads a list of `[x, y]` or `{x, y}`, bare or under a `levels` key. */
export function readLevels(data: unknown): readonly Spot[] {
  const list = Array.isArray(data) ? data : valueUnder(data, /^levels$/i);
  if (!Array.isArray(list) || !list.length) throw noLevels();
  if (list.length > MAX_LEVELS) throw levelError('too-many-levels', { limit: MAX_LEVELS });
  return Object.freeze(Array.from(list, readLevel));
}

/** Reads a levels file. */
export function parseLevels(textOrBytes: TextOrBytes): readonly Spot[] {
  const text = readText(textOrBytes, MAX_LEVELS_BYTES);
  const content = text.trim();
  if (!content) throw noLevels();
  if (content.startsWith('<')) throw levelError('levels-are-html');
  return readLevels(parseJson(text));
}
