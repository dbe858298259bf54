import { define } from '../common/puzzle-element.js';
import { BrickBall } from './element.js';

define('brick-ball', BrickBall);

export * from './element.js';
