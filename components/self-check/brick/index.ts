import { BrickCheck } from './brick-check.js';

customElements.define('brick-check', BrickCheck);
