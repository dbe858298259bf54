import { numberSetting, type Setting } from '../../../common/engine/settings.js';
import { MAX_SIDE } from '../../engine/maze.js';

export type CellSize = number | 'auto';

const pixelsSetting = numberSetting('cell-size', { min: 1, max: MAX_SIDE, fallback: undefined });

/** `auto`, or the pixels that a cell of a picture takes. */
export const cellSizeSetting: Setting<CellSize | undefined> = (given) =>
  typeof given === 'string' && /^\s*auto\s*$/i.test(given) ? 'auto' : pixelsSetting(given);
