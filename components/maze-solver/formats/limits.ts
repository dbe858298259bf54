import { MEGABYTE } from '../../common/engine/text.js';
import { MAX_SIDE } from '../engine/maze.js';
import { formatError } from './messages.js';

export const MAX_MAZE_BYTES = 64 * MEGABYTE;

export const tooLarge = () => formatError('maze-too-large', { limit: MAX_SIDE });

export function checkSides(...sides: number[]): void {
  if (Math.max(...sides) > MAX_SIDE) throw tooLarge();
}
