import { download } from '../../common/download.js';
import { isPuzzleError, type PuzzleError } from '../../common/engine/errors.js';
import type { Maze } from '../engine/maze.js';
import {
  checkPictureSize,
  MAX_MAZE_BYTES,
  isPicture,
  mazeFromPixels,
  parseMaze,
  type MazeOptions,
} from '../formats/index.js';
import { checkSides } from '../formats/limits.js';
import { formatError } from '../formats/messages.js';

export { parseInlineMaze, parseMaze } from '../formats/index.js';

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

export async function fetchMaze(
  url: string,
  options: MazeOptions,
  signal: AbortSignal,
): Promise<Maze> {
  return readMazeFile(
    await download(url, { limit: MAX_MAZE_BYTES, inline: '<pre>', signal }),
    options,
  );
}

/** Which of the offered options a refusal asks for, and has not had. */
function optionsToAdd({ code, params }: PuzzleError, used: MazeOptions, offered: MazeOptions) {
  const unused = (name: keyof MazeOptions) => offered[name] && !used[name];
  const ends = (['start', 'end'] as const).filter(unused);
  const unmarked = ends.filter((name) => params[`${name}s`] !== 1);
  const wall = (['wall'] as const).filter(unused);
  const choices = code === 'unclear-ends' ? [unmarked, ends, wall] : [wall];
  return choices.find((names) => names.length) ?? [];
}

/**
 * Reads a file that the user chose. The element's options may be left over from another file, so
 * each is used only if this one cannot be read without it.
 */
export async function openMaze(file: Blob, offered: MazeOptions): Promise<Maze> {
  const bytes = new Uint8Array(await file.slice(0, MAX_MAZE_BYTES + 1).arrayBuffer());
  const used: MazeOptions = {};
  for (;;) {
    try {
      return await readMazeFile(bytes, used);
    } catch (error) {
      const names = isPuzzleError(error) ? optionsToAdd(error, used, offered) : [];
      if (!names.length) throw error;
      for (const name of names) Object.assign(used, { [name]: offered[name] });
    }
  }
}
