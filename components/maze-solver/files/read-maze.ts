import { download } from '../../common/download.js';
import { isPuzzleError, type PuzzleError } from '../../common/engine/errors.js';
import type { Maze } from '../engine/maze.js';
import type { Draft, Reader } from '../formats/draft.js';
import { OPEN, WALL } from '../formats/legend.js';
import { MAX_MAZE_BYTES } from '../formats/limits.js';
import { readerOf } from '../formats/parse-maze.js';
import { readCellSize } from '../formats/picture/cell-size.js';
import { readPicture } from '../formats/picture/pixels.js';
import { toMaze, type MazeOptions } from '../formats/to-maze.js';
import { decodePicture } from './decode-picture.js';

/** What the file of a maze was found to be made of. */
export const units = new WeakMap<Maze, Draft['unit']>();

/** For the refusal of an opened file that its user can clear up, the reader of that file. */
export const unclearFiles = new WeakMap<PuzzleError, Reader>();

const UNCLEAR = [
  'unknown-symbol',
  'unknown-json-cell',
  'box-drawing',
  'zero-is-wall',
  'unclear-ends',
];

const [DARK, LIGHT] = ['⬛', '⬜'];

/** A picture of blocks has two symbols, since either tone may be the wall. */
function readerOfPicture(draft: Draft): Reader {
  if (draft.unit === 'rooms') return () => draft;
  return (choices) => {
    const [dark, light] = [choices?.get(DARK) ?? WALL, choices?.get(LIGHT) ?? OPEN];
    const cells = draft.cells.map((kind) => (kind === WALL ? dark : kind === OPEN ? light : kind));
    const symbols = new Map([
      [DARK, dark],
      [LIGHT, light],
    ]);
    return { ...draft, cells, symbols, hasUnreadEnds: draft.hasUnreadEnds && dark === WALL };
  };
}

/** Decodes a file once, to be read with any options. */
async function prepare(bytes: Uint8Array): Promise<(options: MazeOptions) => Reader> {
  const picture = await decodePicture(bytes);
  if (!picture) return (options) => readerOf(bytes, options);
  const { pixels, scale } = picture;
  return (options) => {
    const given = readCellSize(options.cellSize);
    // The points of an SVG have never been counted in pixels.
    const cellSize = scale ? (typeof given === 'number' ? given * scale : 'auto') : given;
    return readerOfPicture(readPicture(pixels, { ...options, cellSize }));
  };
}

function mazeFrom(reader: Reader, options: MazeOptions): Maze {
  const draft = reader();
  const maze = toMaze(draft, options);
  units.set(maze, draft.unit);
  return maze;
}

/** Reads a maze file of any format, pictures included. */
export async function readMazeFile(bytes: Uint8Array, options: MazeOptions = {}): Promise<Maze> {
  return mazeFrom((await prepare(bytes))(options), options);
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
  const [wall, cellSize] = (['wall', 'cellSize'] as const).map((name) => [name].filter(unused));
  const lacksEnds = code === 'unclear-ends' || code === 'no-grid';
  const choices = lacksEnds ? [cellSize, unmarked, ends, wall] : [wall];
  return choices.find((names) => names.length) ?? [];
}

/**
 * Reads a file that the user chose. The element's options may be left over from another file, so
 * each is used only if this one cannot be read without it. If they do not help, the user is asked.
 */
export async function openMaze(file: Blob, offered: MazeOptions): Promise<Maze> {
  const readerWith = await prepare(
    new Uint8Array(await file.slice(0, MAX_MAZE_BYTES + 1).arrayBuffer()),
  );
  const used: MazeOptions = {};
  let unclear: PuzzleError | undefined;
  for (;;) {
    let reader: Reader | undefined;
    try {
      reader = readerWith(used);
      return mazeFrom(reader, used);
    } catch (error) {
      if (!isPuzzleError(error)) throw error;
      if (reader && !unclear && UNCLEAR.includes(error.code))
        unclearFiles.set((unclear = error), reader);
      const names = optionsToAdd(error, used, offered);
      if (!names.length) throw unclear ?? error;
      for (const name of names) Object.assign(used, { [name]: offered[name] });
    }
  }
}
