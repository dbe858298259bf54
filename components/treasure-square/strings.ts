import { downloadMessages, persianDownloadMessages } from '../common/download.js';
import { textMessages } from '../common/engine/text.js';
import { persianTextMessages } from '../common/text-strings.js';
import { levelMessages } from './engine/parse-levels.js';
import { persianLevelMessages } from './level-strings.js';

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

export const fa: TreasureStrings = {
  ...persianDownloadMessages,
  ...persianTextMessages,
  ...persianLevelMessages,
  unreachable: 'گنج مرحلهٔ {level} در ({x}، {y}) بیرون از دسترس این مربع است.',
  level: 'مرحلهٔ {level}',
  won: 'شما بردید!',
  square: 'مربع گنج. با نشانگر یا کلیدهای جهت بگردید.',
  prompt: 'روشن‌تر یعنی نزدیک‌تر',
  warmer: 'گرم‌تر',
  colder: 'سردتر',
  edge: 'به لبه رسیدید',
};
