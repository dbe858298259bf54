import { downloadMessages, textMessages } from '../../common/translations/en.js';
import { levelMessages } from '../engine/parse-levels.js';

export const en = {
  ...downloadMessages,
  ...textMessages,
  ...levelMessages,
  unreachable: 'The treasure of level {level}, at ({x}, {y}), is out of reach in this square.',
  level: 'Level {level}',
  won: 'You won!',
  square: 'Treasure square. Search with the pointer or the arrow keys.',
  prompt: 'Brighter is nearer',
  warmer: 'Warmer',
  colder: 'Colder',
  edge: 'At the edge',
};

export type TreasureStrings = typeof en;
