// Names the files that would otherwise be refused for one of their symbols, or for not being text.
import { formatError } from './messages.js';
import { isSvg } from './picture/header.js';

const unread = (format: string) => formatError('unread-format', { format });

/** An archive lists its parts at its end. */
const BYTES_AT_EACH_END = 4096;

const WORKBOOK = /^PK[^]*(xl\/|opendocument\.spreadsheet)|^\xd0\xcf[^]*W\0o\0r\0k\0b/;

/** How other files that people try begin, read as Latin-1. */
const SIGNATURES = {
  Word: /^PK[^]*word\/|^\xd0\xcf\S\xe0/,
  ZIP: /^PK[^\t\n\r -\xff]{2}/,
  PDF: /^%PDF-/,
  RTF: /^\{\\rtf/,
  NumPy: /^\x93NUMPY/,
  TIFF: /^(II\*\0|MM\0\*)/,
  'HEIC/AVIF': /^\0[^]{3}ftyp(hei|mif|avi)/,
};

export function refuseOtherFiles(bytes: Uint8Array): void {
  const [head, tail] = [bytes.subarray(0, BYTES_AT_EACH_END), bytes.subarray(-BYTES_AT_EACH_END)];
  const ends = String.fromCharCode(...head, ...tail);
  if (WORKBOOK.test(ends)) throw formatError('workbook');
  for (const [format, signature] of Object.entries(SIGNATURES)) {
    if (signature.test(ends)) throw unread(format);
  }
}

export function refuseMarkup(text: string, wall: string): void {
  const head = text.trimStart().slice(0, 2000);
  if (!/^<[!?a-z]/i.test(head) || wall.includes('<')) return;
  // Markdown may begin with a tag.
  if (!/^<(!doctype|html|\?xml|svg)/i.test(head) && /^(```|~~~)/m.test(text)) return;
  throw isSvg(head) ? formatError('picture-not-text') : unread('HTML');
}
