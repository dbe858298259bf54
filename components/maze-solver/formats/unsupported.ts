import { formatError } from './messages.js';
import { isSvg } from './picture/header.js';

const unread = (format: string) => formatError('unread-format', { format });

const WORKBOOK = /^PK[^]*(xl\/|opendocument\.spreadsheet)|^\xd0\xcf[^]*W\0o\0r\0k\0b/;

/** How other files that people try begin, read as Latin-1. */
const SIGNATURES = {
  Word: /^PK[^]*word\/|^\xd0\xcf/,
  ZIP: /^PK[^\n -~]{2}/,
  PDF: /^%PDF-/,
  RTF: /^\{\\rtf/,
  NumPy: /^\x93NUMPY/,
  TIFF: /^(II\*\0|MM\0\*)/,
  'HEIC/AVIF': /^\0[^]{3}ftyp/,
};

/** Names a binary file, which would otherwise be refused only for not being text. */
export function refuseOtherFiles(bytes: Uint8Array): void {
  // An archive lists its parts at the end.
  const ends = String.fromCharCode(...bytes.subarray(0, 4096), ...bytes.subarray(-4096));
  if (WORKBOOK.test(ends)) throw formatError('workbook');
  for (const [format, signature] of Object.entries(SIGNATURES)) {
    if (signature.test(ends)) throw unread(format);
  }
}

/** Markup would otherwise be refused for one of its symbols. */
export function refuseMarkup(text: string, wall: string): void {
  const head = text.trimStart().slice(0, 2000);
  if (!/^<[!?a-z]/i.test(head) || wall.includes('<')) return;
  throw isSvg(head) ? formatError('picture-not-text') : unread('HTML');
}
