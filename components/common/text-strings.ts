import type { textMessages } from './engine/text.js';

export const persianTextMessages: typeof textMessages = {
  'file-too-large': 'فایل بیش از {megabytes} مگابایت است.',
  'not-text': 'فایل، متن UTF-8 نیست.',
  'bad-json': 'متن JSON در خط {line}، ستون {column} نادرست است.',
  'json-too-large': 'متن JSON بیش از حد تودرتو یا بلند است.',
};
