import { define } from '../common/define.js';
import { BrickBall } from './element.js';

define('brick-ball', BrickBall);

export * from './element.js';
