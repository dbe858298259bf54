import { watchChildText } from '../common/child-text.js';
import { download } from '../common/download.js';
import { isPuzzleError, type PuzzleError } from '../common/engine/errors.js';
import { finish } from '../common/engine/task.js';
import { drawSeed } from '../common/playback/playable-element.js';
import type { Emit } from '../common/puzzle-element.js';
import { Source, type Job, type Load } from '../common/source.js';
import type { MazeSolver } from './element.js';
import { MAX_MAZE_BYTES, parseInlineMaze, parseMaze } from './engine/formats/index.js';
import { generation } from './engine/generators/index.js';
import type { Maze } from './engine/maze.js';
import { readOptionalPoint } from './engine/point-setting.js';
import { UndoHistory } from './input/undo-history.js';
import { readMazeFile } from './read-maze-file.js';
import { runInSlices } from './slices.js';

const GENERATOR_INPUTS = ['cols', 'rows', 'seed', 'generator', 'braid'];
const CHOOSING_INPUTS = ['maze', 'src', ...GENERATOR_INPUTS];
const INPUTS = [...CHOOSING_INPUTS, 'start', 'end', 'wall'];
/** Up to this many cells, generating takes a few frames at most, and is done at once. */
const MOST_CELLS_AT_ONCE = 2 ** 20;

/** The maze that is shown: from the element's inputs, or generated, edited or opened since. */
export class MazeSource {
  readonly history = new UndoHistory();
  /** How much of a long generation is done. */
  progress?: number;

  readonly #host: MazeSolver;
  readonly #emit: Emit;
  readonly #childText: () => string | undefined;
  readonly #source: Source<Maze>;
  /** Where the next maze comes from. */
  #origin: 'load' | 'file' | 'edit' = 'load';
  /** A file that has not opened yet, whose error may ask for `start`, `end` or `wall`. */
  #unopened?: { file: Blob; inputs: unknown[] };
  #unreported?: 'load' | 'file';

  constructor(host: MazeSolver, emit: Emit, onReplace: () => void) {
    this.#host = host;
    this.#emit = emit;
    this.#childText = watchChildText(host, 'pre:not([slot]), script[type="text/plain"]');
    this.#source = new Source<Maze>(host, {
      key: () => [...host.inputs.snapshot(INPUTS), this.#childText()],
      load: () => this.#load(),
      same: (a, b) => a.equals(b),
      onValue: (_, previous) => {
        this.#unopened = undefined;
        if (this.#origin !== 'edit') {
          this.#unreported = this.#origin;
          // Undo brings back a user's work, whatever replaced it.
          const keep = this.#origin === 'file' || this.history.canUndo;
          if (previous && keep) this.history.record(previous);
        }
        onReplace();
      },
    });
  }

  get maze(): Maze | undefined {
    return this.#source.value;
  }

  get error(): PuzzleError | undefined {
    return this.#source.error;
  }

  get loading(): boolean {
    return this.#source.loading;
  }

  require(): Maze {
    return this.#source.require();
  }

  settled(): Promise<void> {
    return this.#source.settled();
  }

  async generate(): Promise<Maze> {
    const host = this.#host;
    const fault = host.inputs.snapshot(GENERATOR_INPUTS).find(isPuzzleError);
    if (fault) throw fault;
    // `start` and `end` that were meant for a given maze could fall anywhere in a new one.
    const isGiven = (host.maze ?? host.src ?? this.#childText()) !== undefined;
    host.seed = drawSeed();
    this.#replace('load', () => this.#generated(isGiven ? (maze) => maze : this.#withEnds));
    await this.settled();
    const { error } = this;
    if (error) throw error;
    return this.require();
  }

  open(file: Blob): void {
    this.#unopened = { file, inputs: this.#host.inputs.snapshot(CHOOSING_INPUTS) };
    this.#replace('file', () => this.#reading(file));
  }

  /** Shows a maze that is not a finished edit. */
  preview(maze: Maze): void {
    this.#replace('edit', () => maze);
  }

  commit(maze: Maze, before = this.require()): void {
    this.preview(maze);
    if (maze.equals(before)) return;
    this.history.record(before);
    this.#reportEdit();
  }

  travel(way: 'undo' | 'redo'): void {
    const maze = this.history[way](this.require());
    if (!maze) return;
    this.preview(maze);
    this.#reportEdit();
  }

  /** Fires the events of a maze that has arrived since the last call. */
  report(): void {
    const { maze } = this;
    const origin = this.#unreported;
    this.#unreported = undefined;
    if (!maze || !origin) return;
    this.#emit('maze-load', { width: maze.width, height: maze.height });
    if (origin === 'file') this.#reportEdit();
  }

  #reportEdit(): void {
    this.#emit('maze-change', { maze: this.require() });
  }

  #replace(origin: 'load' | 'file' | 'edit', load: Load<Maze>): void {
    this.#origin = origin;
    this.progress = undefined;
    this.#source.replace(load);
  }

  #load(): Maze | Job<Maze> {
    const host = this.#host;
    const { maze, src } = host;
    const inputs = host.inputs.snapshot(CHOOSING_INPUTS);
    const isRetry = this.#unopened?.inputs.every((value, index) => value === inputs[index]);
    this.#origin = isRetry ? 'file' : 'load';
    this.progress = undefined;
    if (this.#unopened && isRetry) return this.#reading(this.#unopened.file);
    if (maze) return typeof maze === 'string' ? parseInlineMaze(maze, host) : this.#withEnds(maze);
    if (src) {
      const options = { limit: MAX_MAZE_BYTES, inline: '<pre>' };
      return async (signal) => readMazeFile(await download(src, { ...options, signal }), host);
    }
    const text = this.#childText();
    return text === undefined ? this.#generated(this.#withEnds) : parseMaze(text, host);
  }

  #reading(file: Blob): Job<Maze> {
    return async () => {
      const bytes = await file.slice(0, MAX_MAZE_BYTES + 1).arrayBuffer();
      return readMazeFile(new Uint8Array(bytes), this.#host);
    };
  }

  #generated(placeEnds: (maze: Maze) => Maze): Maze | Job<Maze> {
    const host = this.#host;
    if (host.cols * host.rows <= MOST_CELLS_AT_ONCE) return placeEnds(finish(generation(host)));
    const onProgress = (share: number) => {
      this.progress = share;
      host.requestUpdate();
    };
    return (signal) => runInSlices(generation(host), signal, onProgress).then(placeEnds);
  }

  readonly #withEnds = (maze: Maze): Maze => {
    const { start, end } = this.#host;
    if (!start && !end) return maze;
    return maze.withEnds(readOptionalPoint('start', start), readOptionalPoint('end', end));
  };
}
