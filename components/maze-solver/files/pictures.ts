// The `pictures` feature.
import type { Task } from '../../common/engine/task.js';
import type { Perform } from '../../common/time-slicing.js';
import { cellSizeSetting } from '../formats/picture/cell-size.js';
import { asPart } from '../formats/picture/passes.js';
import { planOfPicture } from '../formats/picture/read-picture.js';
import { tonesOf } from '../formats/picture/tones.js';
import { readingOf, type MazeOptions, type Reading } from '../formats/reading.js';
import { decodePicture } from './decode-picture.js';

/** Reads one file, again if need be with other options. */
export type FileReader = (options: MazeOptions) => Reading | Promise<Reading>;

/** About how much of the work is done once the pixels have been read. */
const DECODED = 0.4;

/** The points of an SVG are never counted in pixels, and its own are not the ones that are drawn. */
function forSvg(options: MazeOptions, scale: number): MazeOptions {
  const cellSize = cellSizeSetting(options.cellSize);
  return { ...options, cellSize: typeof cellSize === 'number' ? cellSize * scale : 'auto' };
}

export async function pictureReader(
  bytes: Uint8Array<ArrayBuffer>,
  perform: Perform,
): Promise<FileReader> {
  const picture = await decodePicture(bytes);
  const { scale } = picture;
  const decoding = asPart(tonesOf(picture), (share) => share * DECODED);
  const tones = await perform(decoding).finally(() => picture.close());

  function* read(options: MazeOptions): Task<Reading> {
    const planning = planOfPicture(tones, scale ? forSvg(options, scale) : options);
    const plan = yield* asPart(planning, (share) => DECODED + share * (1 - DECODED));
    // With millions of cells, making the maze and showing it each take a turn of their own.
    yield 1;
    const reading = readingOf(plan, options);
    yield 1;
    return reading;
  }
  return (options) => perform(read(options));
}
