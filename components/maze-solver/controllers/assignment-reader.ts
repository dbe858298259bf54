import type { Connection } from '../../common/connection.js';
import { download } from '../../common/download.js';
import { errorsFrom, isPuzzleError, type PuzzleError } from '../../common/engine/errors.js';
import type { Features } from '../../common/features.js';
import type { Maze } from '../engine/maze.js';
import {
  MAX_ASSIGNMENT_BYTES,
  mazeReaderWith,
  readAssignmentWith,
  requireMazeAssignment,
  type Assignment,
} from '../judge/assignment.js';
import { judgeMessages } from '../judge/messages.js';
import type { Readers } from './maze-maker.js';

/** Reads assignments and a teacher's mazes. The element's own assignment is read only once. */
export class AssignmentReader {
  /** What is wrong with the element's own. */
  error?: PuzzleError;

  readonly #connection: Connection;
  readonly #features: Features<{ readers: Readers }>;
  #own?: { given: unknown; reading: Promise<Assignment | undefined> };

  constructor(connection: Connection, features: Features<{ readers: Readers }>) {
    this.#connection = connection;
    this.#features = features;
  }

  /** One that failed is read again at the next call. */
  readOwn(given: unknown): Promise<Assignment | undefined> {
    if (this.#own && this.#own.given === given && !this.error) return this.#own.reading;
    const { signal } = this.#connection;
    const reading = this.read(given);
    this.#own = { given, reading };
    this.error = undefined;
    reading.catch((error: unknown) => {
      if (this.#own?.reading !== reading) return;
      // A fetch that the element's removal stopped says nothing about the assignment.
      if (signal.aborted) this.#own = undefined;
      else if (isPuzzleError(error)) this.error = error;
    });
    return reading;
  }

  /** An object, its JSON, or its address. */
  async read(given: unknown): Promise<Assignment | undefined> {
    if (!given) return undefined;
    const isAddress = typeof given === 'string' && !given.includes('{');
    const data = isAddress ? await this.#fetch(given) : given;
    return requireMazeAssignment(readAssignmentWith(await this.mazeReader(), data));
  }

  async mazeReader(): Promise<(given: unknown) => Maze> {
    const { parseInlineMaze } = await this.#features.load('readers');
    return mazeReaderWith(parseInlineMaze);
  }

  async #fetch(url: string): Promise<Uint8Array> {
    const { signal } = this.#connection;
    try {
      return await download(url, { signal, limit: MAX_ASSIGNMENT_BYTES, inline: '' });
    } catch (error) {
      const isLocal = (error as PuzzleError).code === 'load-from-file';
      throw isLocal ? errorsFrom(judgeMessages)('assignment-from-file', { url }) : error;
    }
  }
}
