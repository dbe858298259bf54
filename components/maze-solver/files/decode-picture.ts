import { checkFileSize, decodeText } from '../../common/engine/text.js';
import { MAX_SIDE } from '../engine/maze.js';
import { checkSides, MAX_MAZE_BYTES } from '../formats/limits.js';
import { formatError } from '../formats/messages.js';
import { checkPictureSize, isPicture, isSvg } from '../formats/picture/header.js';

/** An SVG is drawn at least this large, so that its thinnest lines show. */
const SVG_SIDE = 2000;

export interface Decoded {
  readonly pixels: ImageData;
  /** For an SVG, how many pixels each of its own became. */
  readonly scale?: number;
}

function contextOfSize(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** Against fingerprinting, a browser may answer with noise. Slight noise does no harm. */
function checkCanvas(): void {
  const context = contextOfSize(8, 8);
  context.fillRect(0, 0, 8, 8);
  const isWrong = (level: number, at: number) => Math.abs(level - (at % 4 === 3 ? 255 : 0)) > 16;
  if (context.getImageData(0, 0, 8, 8).data.some(isWrong)) throw formatError('canvas-scrambled');
}

function pixelsOf(image: CanvasImageSource, width: number, height: number): ImageData {
  const context = contextOfSize(width, height);
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

async function decodeBitmap(bytes: Uint8Array<ArrayBuffer>): Promise<Decoded> {
  checkPictureSize(bytes);
  // An <img> would need a Blob URL, which a page's content security policy may block.
  const bitmap = await createImageBitmap(new Blob([bytes])).catch(() => {
    throw formatError('bad-picture');
  });
  try {
    // A GIF's frame may be larger than its header says.
    checkSides(bitmap.width, bitmap.height);
    return { pixels: pixelsOf(bitmap, bitmap.width, bitmap.height) };
  } finally {
    bitmap.close();
  }
}

/** As an image, an SVG runs no script and fetches nothing. */
async function decodeSvg(bytes: Uint8Array<ArrayBuffer>): Promise<Decoded> {
  checkFileSize(bytes.length, MAX_MAZE_BYTES);
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([bytes], { type: 'image/svg+xml' }));
  try {
    await image.decode();
    const [width, height] = [image.width || SVG_SIDE, image.height || SVG_SIDE];
    const side = Math.max(width, height);
    const scale = Math.min(Math.ceil(SVG_SIDE / side), MAX_SIDE / side);
    return {
      pixels: pixelsOf(image, Math.round(width * scale), Math.round(height * scale)),
      scale,
    };
  } catch {
    throw formatError('bad-svg');
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** The pixels of a file, if it is a picture. */
export async function decodePicture(bytes: Uint8Array): Promise<Decoded | undefined> {
  const isBitmap = isPicture(bytes);
  if (!isBitmap && !isSvg(decodeText(bytes.subarray(0, 2000)))) return undefined;
  checkCanvas();
  return (isBitmap ? decodeBitmap : decodeSvg)(bytes as Uint8Array<ArrayBuffer>);
}
