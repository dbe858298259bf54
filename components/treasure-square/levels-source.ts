import { download } from '../common/download.js';
import { isBlank, type Setting } from '../common/engine/settings.js';
import type { Later } from '../common/loader.js';
import type { Spot } from './engine/game.js';
import { hideTreasures, type HidingOptions } from './engine/hide-treasures.js';
import { MAX_LEVELS_BYTES, parseLevels, readLevels } from './engine/parse-levels.js';

export type Levels = readonly Spot[];
export type LevelPairs = readonly (readonly [x: number, y: number])[];

const BUILT_IN: LevelPairs = [
  [184, 62],
  [48, 196],
  [206, 214],
];

export const levelsSetting: Setting<LevelPairs | undefined> = (given) => {
  if (isBlank(given)) return undefined;
  const levels = typeof given === 'string' ? parseLevels(given) : readLevels(given);
  return Object.freeze(levels.map(({ x, y }) => Object.freeze([x, y] as const)));
};

export function loadLevels(
  given?: LevelPairs | Levels,
  src?: string,
  child?: string,
  hiding?: HidingOptions,
): Levels | Later<Levels> {
  if (given) return readLevels(given);
  if (src) {
    const inline = '<script type="application/json">';
    return (signal) => download(src, { signal, inline, limit: MAX_LEVELS_BYTES }).then(parseLevels);
  }
  if (child !== undefined) return parseLevels(child);
  return hiding ? hideTreasures(hiding) : readLevels(BUILT_IN);
}

export function sameLevels(a: Levels, b: Levels): boolean {
  return (
    a.length === b.length && a.every(({ x, y }, index) => x === b[index].x && y === b[index].y)
  );
}
