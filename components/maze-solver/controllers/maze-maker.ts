import { finish } from '../../common/engine/task.js';
import type { Features } from '../../common/features.js';
import type { Later } from '../../common/loader.js';
import { runInSlices } from '../../common/time-slicing.js';
import { generation, type GeneratorOptions } from '../engine/generators/index.js';
import type { Maze } from '../engine/maze.js';
import { readOptionalPoint } from '../engine/point-setting.js';
import type * as readers from '../files/read-maze.js';
import type { MazeOptions } from '../formats/index.js';
import type { readStoredMaze } from '../formats/stored.js';

export type Readers = typeof readers;
export interface ReadingModules {
  readers: Readers;
  /** Stands in until the readers have come, in the build that waits for them. */
  storedReader?: typeof readStoredMaze;
}
export type Ends = Pick<MazeOptions, 'start' | 'end'>;

/** Up to this many cells, generating takes a few frames at most, and is done at once. */
const MOST_CELLS_AT_ONCE = 2 ** 20;

export function withEnds(maze: Maze, { start, end }: Ends): Maze {
  if (!start && !end) return maze;
  return maze.withEnds(readOptionalPoint('start', start), readOptionalPoint('end', end));
}

/** The ways to come by a maze. Each gives it at once where it can. */
export class MazeMaker {
  readonly #features: Features<ReadingModules>;
  readonly #onProgress: (share: number) => void;

  constructor(features: Features<ReadingModules>, onProgress: (share: number) => void) {
    this.#features = features;
    this.#onProgress = onProgress;
  }

  generated(recipe: Required<GeneratorOptions>, ends: Ends): Maze | Later<Maze> {
    if (recipe.cols * recipe.rows <= MOST_CELLS_AT_ONCE) {
      return withEnds(finish(generation(recipe)), ends);
    }
    return async (signal) =>
      withEnds(await runInSlices(generation(recipe), signal, this.#onProgress), ends);
  }

  /** From a property or an attribute, in which `/` may part rows. */
  inline(given: Maze | string, options: MazeOptions): Maze | Later<Maze> {
    return typeof given === 'string'
      ? this.#parsed(given, options, true)
      : withEnds(given, options);
  }

  /** From a child's text. */
  written(text: string, options: MazeOptions): Maze | Later<Maze> {
    return this.#parsed(text, options, false);
  }

  fetched(url: string, options: MazeOptions): Later<Maze> {
    return (signal) => this.#withReaders(({ fetchMaze }) => fetchMaze(url, options, signal));
  }

  opened(file: Blob, options: MazeOptions): Later<Maze> {
    return () => this.#withReaders(({ openMaze }) => openMaze(file, options));
  }

  #parsed(text: string, options: MazeOptions, inline: boolean): Maze | Later<Maze> {
    const parse = ({ parseInlineMaze, parseMaze }: Readers) =>
      inline ? parseInlineMaze(text, options) : parseMaze(text, options);
    const loaded = this.#features.get('readers');
    if (loaded) return parse(loaded);
    const stored = options.wall ? undefined : this.#features.get('storedReader')?.(text, inline);
    return stored ? withEnds(stored, options) : () => this.#withReaders(parse);
  }

  async #withReaders(read: (readers: Readers) => Maze | Promise<Maze>): Promise<Maze> {
    return read(await this.#features.load('readers'));
  }
}
