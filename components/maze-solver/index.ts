import { define } from '../common/define.js';
import { MazeSolver } from './element.js';

define('maze-solver', MazeSolver);

export * from './element.js';
