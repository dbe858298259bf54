import type { settingMessages } from './engine/settings.js';

export const persianSettingMessages: typeof settingMessages = {
  'not-whole-number': '{name} باید عددی صحیح از {min} تا {max} باشد، نه «{value}».',
  'out-of-range': '{name} باید عددی از {min} تا {max} باشد، نه «{value}».',
  'unknown-choice': '{name} باید یکی از {choices} باشد، نه «{value}».',
};
