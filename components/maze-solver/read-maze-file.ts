import {
  checkPictureSize,
  isPicture,
  mazeFromPixels,
  parseMaze,
  type MazeOptions,
} from './engine/formats/index.js';
import { checkSides } from './engine/formats/limits.js';
import { formatError } from './engine/formats/messages.js';
import type { Maze } from './engine/maze.js';

async function decodePicture(bytes: Uint8Array): Promise<ImageData> {
  // An <img> would need a Blob URL, which a page's content security policy may block.
  const bitmap = await createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>])).catch(() => {
    throw formatError('bad-picture');
  });
  try {
    const { width, height } = bitmap;
    // A GIF's frame may be larger than its header says.
    checkSides(width, height);
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const context = canvas.getContext('2d', {
      willReadFrequently: true,
    }) as CanvasRenderingContext2D;
    context.drawImage(bitmap, 0, 0);
    return context.getImageData(0, 0, width, height);
  } finally {
    bitmap.close();
  }
}

/** Reads a maze file of any format, pictures included. */
export async function readMazeFile(bytes: Uint8Array, options?: MazeOptions): Promise<Maze> {
  if (!isPicture(bytes)) return parseMaze(bytes, options);
  checkPictureSize(bytes);
  return mazeFromPixels(await decodePicture(bytes), options);
}
