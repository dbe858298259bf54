export { isPuzzleError, PuzzleError } from '../../common/engine/errors.js';
export { isReachable, shade, TreasureGame, type Spot } from './game.js';
export { hideTreasures, type HidingOptions } from './hide-treasures.js';
export { parseLevels } from './parse-levels.js';
