import { settingWords } from '../../common/language.js';
import { downloadMessages, settingMessages, textMessages } from '../../common/translations/en.js';
import { levelMessages } from '../engine/parse-levels.js';

export const en = {
  ...downloadMessages,
  ...settingMessages,
  ...textMessages,
  ...levelMessages,
  ...settingWords('count', 'effects'),
  unreachable: 'The treasure of level {level}, at ({x}, {y}), is out of reach in this square.',
  level: 'Level {level}',
  won: 'You won!',
  square: 'Treasure square. Search with the pointer or the arrow keys.',
  prompt: 'Brighter is nearer',
  warmer: 'Warmer',
  colder: 'Colder',
  edge: 'At the edge',
  find: 'Find the treasure',
  advice: 'Move over the square. The nearer you are, the brighter it gets.',
  tally: '{level} of {count} found',
  time: '{count} {count:treasure|treasures} in {seconds} s',
  again: 'Play again',
};

export type TreasureStrings = typeof en;
