import { numberSetting, type Setting } from '../../../common/engine/settings.js';
import { MAX_SIDE } from '../../engine/maze.js';

const readPixels = numberSetting('cell-size', { min: 1, max: MAX_SIDE, fallback: undefined });

/** `auto`, or the pixels that a cell of a picture takes. */
export const readCellSize: Setting<number | 'auto' | undefined> = (given) =>
  typeof given === 'string' && /^\s*auto\s*$/i.test(given) ? 'auto' : readPixels(given);
