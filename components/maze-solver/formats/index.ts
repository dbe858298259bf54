export { formatMaze } from './stored.js';
export { MAX_MAZE_BYTES } from './limits.js';
export { formatMessages } from './messages.js';
export { parseInlineMaze, parseMaze } from './parse-maze.js';
export { checkPictureSize, isPicture } from './picture/header.js';
export { mazeFromPixels, type Pixels } from './picture/pixels.js';
export type { MazeOptions } from './to-maze.js';
