import { TreasureCheck } from './treasure-check.js';

customElements.define('treasure-check', TreasureCheck);
