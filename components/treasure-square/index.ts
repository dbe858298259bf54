import { define } from '../common/puzzle-element.js';
import { TreasureSquare } from './element.js';

define('treasure-square', TreasureSquare);

export * from './element.js';
