import {
  persianDownloadMessages,
  persianSettingMessages,
  persianTextMessages,
} from '../../common/translations/fa.js';
import type { TreasureStrings } from './en.js';

export const fa: TreasureStrings = {
  ...persianDownloadMessages,
  ...persianSettingMessages,
  ...persianTextMessages,
  'setting-count': 'تعداد',
  'setting-effects': 'جلوه‌ها',
  'no-levels': 'مرحله‌ای پیدا نشد. نمونهٔ درست: {example}',
  'not-a-level': 'مورد {entry} در فهرست مرحله‌ها نقطه نیست: {value}',
  'too-many-levels': 'تعداد مرحله‌ها بیش از {limit} است.',
  'levels-are-html': 'به جای فایل مرحله‌ها، یک صفحهٔ HTML رسید.',
  unreachable: 'گنج مرحلهٔ {level} در ({x}، {y}) بیرون از دسترس این مربع است.',
  level: 'مرحلهٔ {level}',
  won: 'شما بردید!',
  square: 'مربع گنج. با نشانگر یا کلیدهای جهت بگردید.',
  prompt: 'روشن‌تر یعنی نزدیک‌تر',
  warmer: 'گرم‌تر',
  colder: 'سردتر',
  edge: 'به لبه رسیدید',
  find: 'گنج را پیدا کنید',
  advice: 'روی مربع حرکت کنید. هرچه نزدیک‌تر شوید، روشن‌تر می‌شود.',
  tally: '{level} از {count} گنج',
  time: '{count} گنج در {seconds} ثانیه',
  again: 'بازی دوباره',
};
