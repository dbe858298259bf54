export { formatMaze } from './stored.js';
export { MAX_MAZE_BYTES } from './limits.js';
export { formatMessages } from './messages.js';
export { parseInlineMaze, parseMaze } from './parse-maze.js';
export { checkPictureSize, isPicture } from './picture/header.js';
export { mazeFromPixels } from './picture/read-picture.js';
export type { Pixels } from './picture/tones.js';
export type { MazeOptions } from './reading.js';
