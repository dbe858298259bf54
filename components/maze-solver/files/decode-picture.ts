import { checkFileSize } from '../../common/engine/text.js';
import { MAX_SIDE } from '../engine/maze.js';
import { checkSides, MAX_MAZE_BYTES } from '../formats/limits.js';
import { formatError } from '../formats/messages.js';
import { checkPictureSize, isPicture } from '../formats/picture/header.js';
import type { Size } from '../formats/picture/passes.js';
import type { Strips } from '../formats/picture/tones.js';

/** An SVG is drawn at least this large, so that its thinnest lines show. */
const SVG_SIDE = 2000;
/** Reading a whole photograph from a canvas in one piece would hold the page. */
const PIXELS_IN_A_STRIP = 500_000;
/** How far a level may be from what was drawn. Some browsers add a little noise, which is harmless. */
const SLIGHT_NOISE = 16;

export interface DecodedPicture extends Strips {
  /** For an SVG, how many pixels each of its own became. */
  readonly scale?: number;
  /** Frees it. */
  close(): void;
}

function contextOfSize(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** Against fingerprinting, a browser may answer every read with noise. */
function checkCanvas(): void {
  const context = contextOfSize(8, 8);
  context.fillRect(0, 0, 8, 8);
  const isWrong = (level: number, at: number) =>
    Math.abs(level - (at % 4 === 3 ? 255 : 0)) > SLIGHT_NOISE;
  if (context.getImageData(0, 0, 8, 8).data.some(isWrong)) throw formatError('canvas-scrambled');
}

function* stripsOf(image: CanvasImageSource, { width, height }: Size): Generator<ImageData> {
  const rows = Math.min(height, Math.ceil(PIXELS_IN_A_STRIP / width));
  const context = contextOfSize(width, rows);
  for (let top = 0; top < height; top += rows) {
    context.clearRect(0, 0, width, rows);
    context.drawImage(image, 0, -top, width, height);
    yield context.getImageData(0, 0, width, Math.min(rows, height - top));
  }
}

async function decodeBitmap(bytes: Uint8Array<ArrayBuffer>): Promise<DecodedPicture> {
  checkPictureSize(bytes);
  // An <img> would need a Blob URL, which a page's content security policy may block.
  const bitmap = await createImageBitmap(new Blob([bytes])).catch(() => {
    throw formatError('bad-picture');
  });
  const { width, height } = bitmap;
  // A GIF's frame may be larger than its header says.
  if (Math.max(width, height) > MAX_SIDE) bitmap.close();
  checkSides(width, height);
  return {
    width,
    height,
    strips: stripsOf(bitmap, { width, height }),
    close: () => bitmap.close(),
  };
}

/** As an image, an SVG runs no script and fetches nothing. */
async function decodeSvg(bytes: Uint8Array<ArrayBuffer>): Promise<DecodedPicture> {
  checkFileSize(bytes.length, MAX_MAZE_BYTES);
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([bytes], { type: 'image/svg+xml' }));
  const close = () => URL.revokeObjectURL(image.src);
  try {
    await image.decode();
    // Some browsers forbid reading a canvas on which an SVG with HTML in it was drawn.
    Array.from(stripsOf(image, { width: 1, height: 1 }));
  } catch {
    close();
    throw formatError('bad-svg');
  }
  const sides = [image.width || SVG_SIDE, image.height || SVG_SIDE];
  const scale = Math.min(Math.ceil(SVG_SIDE / Math.max(...sides)), MAX_SIDE / Math.max(...sides));
  const [width, height] = sides.map((side) => Math.ceil(side * scale));
  return { width, height, strips: stripsOf(image, { width, height }), scale, close };
}

export function decodePicture(bytes: Uint8Array<ArrayBuffer>): Promise<DecodedPicture> {
  checkCanvas();
  return isPicture(bytes) ? decodeBitmap(bytes) : decodeSvg(bytes);
}
