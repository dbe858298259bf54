import type { levelMessages } from './engine/parse-levels.js';

export const persianLevelMessages: typeof levelMessages = {
  'no-levels': 'مرحله‌ای پیدا نشد. نمونهٔ درست: {example}',
  'not-a-level': 'مورد {entry} در فهرست مرحله‌ها نقطه نیست: {value}',
  'too-many-levels': 'تعداد مرحله‌ها بیش از {limit} است.',
  'levels-are-html': 'به جای فایل مرحله‌ها، یک صفحهٔ HTML رسید.',
};
