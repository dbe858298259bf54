import { checkFileSize } from '../../../common/engine/text.js';
import { checkSides, MAX_MAZE_BYTES } from '../limits.js';
import { formatError } from '../messages.js';

type SizeReader = (view: DataView) => number[];

function jpegSize(view: DataView): number[] {
  for (let at = 2; ;) {
    const marker = view.getUint8(at + 1);
    const startsFrame = marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
    // Decoders pass over padding between segments.
    if (view.getUint8(at) !== 0xff || marker === 0xff) at++;
    else if (startsFrame) return [view.getUint16(at + 7), view.getUint16(at + 5)];
    else at += 2 + view.getUint16(at + 2);
  }
}

/** Two sides that are little-endian numbers of `bits` bits, at these bit offsets in the file. */
function sidesAt(bits: number, offsets: number[], plus = 0): SizeReader {
  return (view) =>
    offsets.map((at) => ((view.getUint32(at >> 3, true) >>> (at % 8)) % 2 ** bits) + plus);
}

/** Each format's first bytes, as hexadecimal, and where it keeps its size. */
const FORMATS: [RegExp, SizeReader][] = [
  // PNG
  [/^89504e47/, (view) => [view.getUint32(16), view.getUint32(20)]],
  // GIF
  [/^474946383[79]61/, sidesAt(16, [6 * 8, 8 * 8])],
  // BMP with the old header, then with the others, in which a top-down height is negative
  [/^424d.{8}0{8}.{8}0c/, sidesAt(16, [18 * 8, 20 * 8])],
  [/^424d.{8}0{8}/, (view) => [18, 22].map((at) => Math.abs(view.getInt32(at, true)))],
  // JPEG
  [/^ffd8ff/, jpegSize],
  // WebP: lossy, lossless and extended
  [/^52494646.{8}5745425056503820/, sidesAt(14, [26 * 8, 28 * 8])],
  [/^52494646.{8}574542505650384c/, sidesAt(14, [21 * 8, 21 * 8 + 14], 1)],
  [/^52494646.{8}5745425056503858/, sidesAt(24, [24 * 8, 27 * 8], 1)],
];

function sizeReaderFor(bytes: Uint8Array): SizeReader | undefined {
  const head = Array.from(bytes.subarray(0, 16), (byte) => byte.toString(16).padStart(2, '0'));
  return FORMATS.find(([signature]) => signature.test(head.join('')))?.[1];
}

/** True for PNG, GIF, BMP, JPEG and WebP. */
export function isPicture(bytes: Uint8Array): boolean {
  return !!sizeReaderFor(bytes);
}

/** Refuses a picture that is too large by its header, since a small file can decode to gigabytes. */
export function checkPictureSize(bytes: Uint8Array): void {
  checkFileSize(bytes.length, MAX_MAZE_BYTES);
  let sides: number[] | undefined;
  try {
    sides = sizeReaderFor(bytes)?.(new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
  } catch {
    throw formatError('bad-picture');
  }
  if (sides) checkSides(...sides);
}

/** True for the start of an SVG document, and not for a page that has one in it. */
export function isSvg(head: string): boolean {
  return /^\s*<[!?a-z]/i.test(head) && /<svg[\s>]/.test(head) && !/<(!doctype )?html/i.test(head);
}
