import { define } from '../common/puzzle-element.js';
import { SolutionEditor } from './element.js';

define('solution-editor', SolutionEditor);

export * from './element.js';
