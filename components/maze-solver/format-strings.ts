import type { formatMessages } from './engine/formats/index.js';

export const persianFormatMessages: typeof formatMessages = {
  'no-maze-found': 'هزارتویی در فایل پیدا نشد.',
  'maze-too-large': 'هزارتو نباید بیش از {limit}×{limit} خانه باشد.',
  'size-mismatch': 'اندازهٔ هزارتو با آنچه در خط {line} آمده ({size}) یکی نیست.',
  'unknown-symbol':
    'نماد «{symbol}» در خط {line}، ستون {column} ناشناخته است. نمادهای دیوار را با wall مشخص کنید.',
  'unknown-json-cell':
    'نماد «{symbol}» در ردیف {row}، ستون {column} ناشناخته است. نمادهای دیوار را با wall مشخص کنید.',
  'broken-thin-wall': 'الگوی دیوارها در خط {line}، ستون {column} به هم خورده است.',
  'unclear-line': 'معلوم نیست خط {line} ردیفی از هزارتو است یا نه. آن را حذف یا کامل کنید.',
  'unclear-spaces':
    'معلوم نیست فاصله‌های خط {line} خانهٔ باز هستند یا جداکننده. خانه‌های باز را با نقطه بنویسید.',
  'unclear-ends':
    'شروع و پایان معلوم نیست (نشانهٔ شروع: {starts}، نشانهٔ پایان: {ends}، دهانه: {openings}). یک S و یک E بگذارید یا start و end را مشخص کنید.',
  'zero-is-wall':
    'به نظر می‌رسد در این هزارتو 0 دیوار است. نماد دیوار (0 یا 1) را با wall مشخص کنید.',
  'unread-format': 'قالب {format} پشتیبانی نمی‌شود.',
  'wall-table': 'جدول دیوارهای هر خانه پشتیبانی نمی‌شود.',
  'box-drawing': 'نویسه‌های رسم کادر (خط {line}، ستون {column}) پشتیبانی نمی‌شوند.',
  'picture-not-text': 'این فایل تصویر است، نه متن. آن را در maze-solver باز کنید.',
  'bad-picture': 'تصویر خراب است و خوانده نمی‌شود.',
};
