import { define } from '../common/puzzle-element.js';
import { MazeSolver } from './element.js';

define('maze-solver', MazeSolver);

export * from './element.js';
