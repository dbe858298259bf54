import { define } from '../common/define.js';
import { TreasureSquare } from './element.js';

define('treasure-square', TreasureSquare);

export * from './element.js';
