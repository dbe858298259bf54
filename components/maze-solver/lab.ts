import type { ReactiveController } from 'lit';
import { finish, type Task } from '../common/engine/task.js';
import { Player } from '../common/playback/player.js';
import type { Emit } from '../common/puzzle-element.js';
import { unattended, unlessAborted } from './aborting.js';
import type { MazeSolver } from './element.js';
import { durationOf, type Attempt } from './engine/attempt.js';
import type { Maze } from './engine/maze.js';
import { solving } from './engine/solving.js';
import type { MazeSource } from './maze-source.js';
import { runInSlices } from './slices.js';

export type Work = (maze: Maze, signal: AbortSignal) => Promise<Attempt>;

interface Pending {
  stop: AbortController;
  /** Absent while it waits for a maze to load. */
  maze?: Maze;
  progress?: number;
}

/** A replay of any size lasts about this long, unless that would be slower than `LEAST_RATE`. */
const REPLAY_SECONDS = 6;
const LEAST_RATE = 15;
/** Up to this many cells, a live re-solve fits in the frame of the edit, so nothing flickers. */
const MOST_CELLS_AT_ONCE = 2 ** 16;

/** The latest attempt at the maze, its replay, and the one attempt that may be under way. */
export class Lab implements ReactiveController {
  readonly player: Player;
  attempt?: Attempt;
  /** The attempt is a live re-solve, which nobody asked for. */
  isLive = false;

  readonly #host: MazeSolver;
  readonly #source: MazeSource;
  #pending?: Pending;
  /** What was last tried, so that it is not solved again unasked. */
  #tried?: { maze: Maze; algorithm: string };

  constructor(host: MazeSolver, source: MazeSource, emit: Emit) {
    this.#host = host;
    this.#source = source;
    this.player = new Player(host, host.connection, {
      duration: () => (this.attempt ? durationOf(this.attempt) : 0),
      rate: () => host.rate ?? Math.max(LEAST_RATE, this.player.duration / REPLAY_SECONDS),
      loop: () => host.loop,
      onState: (state) => emit('maze-playback', { state }),
    });
    host.addController(this);
  }

  get busy(): { progress?: number } | undefined {
    return this.#pending;
  }

  hostUpdate(): void {
    this.#stopIfStale();
  }

  clear(): void {
    this.attempt = this.#tried = undefined;
    this.player.reset();
    if (this.#pending?.maze) this.#pending.stop.abort();
  }

  show(attempt: Attempt, how: 'replay' | 'final' | 'live'): void {
    this.attempt = attempt;
    this.isLive = how === 'live';
    this.#tried = { maze: attempt.maze, algorithm: this.#host.algorithm };
    this.player.reset(how === 'replay' ? 0 : this.player.duration);
    if (how === 'replay') this.player.autoplay();
  }

  /** Work that runs a task in slices and shows its progress. */
  sliced(task: (maze: Maze) => Task<Attempt>): Work {
    return (maze, signal) =>
      runInSlices(task(maze), signal, (progress) => {
        if (this.#pending) this.#pending.progress = progress;
        this.#host.requestUpdate();
      });
  }

  /** Takes the place of any attempt under way. Rejects with `aborted` if its own place is taken. */
  async perform(work: Work, how: 'replay' | 'final' | 'live'): Promise<Attempt> {
    this.#pending?.stop.abort();
    const stop = new AbortController();
    const signal = AbortSignal.any([stop.signal, this.#host.connection.signal]);
    const pending: Pending = { stop };
    this.#pending = pending;
    this.#host.requestUpdate();
    try {
      if (this.#source.loading) await unlessAborted(this.#source.settled(), signal);
      pending.maze = this.#source.require();
      const working = work(pending.maze, signal).finally(() => this.#stopIfStale());
      const attempt = await unlessAborted(working, signal);
      this.show(attempt, how);
      return attempt;
    } finally {
      if (this.#pending === pending) this.#pending = undefined;
      this.#host.requestUpdate();
    }
  }

  /** Whether the maze and algorithm of now have had no attempt, and none is on its way. */
  get isUntried(): boolean {
    const { maze, loading } = this.#source;
    if (!maze || loading || this.#pending) return false;
    return this.#tried?.maze !== maze || this.#tried.algorithm !== this.#host.algorithm;
  }

  solveLive(): void {
    const { algorithm } = this.#host;
    const maze = this.#source.require();
    const task = () => solving(maze, algorithm);
    if (maze.width * maze.height <= MOST_CELLS_AT_ONCE) this.show(finish(task()), 'live');
    else unattended(this.perform(this.sliced(task), 'live'));
  }

  /** A maze that is on its way outdates an attempt as surely as one that has arrived. */
  #stopIfStale(): void {
    if (this.#source.loading && this.#pending?.maze) this.#pending.stop.abort();
  }
}
