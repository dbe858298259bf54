import type { Host } from '../../common/connection.js';
import type { Replay } from '../board/replay.js';
import type { Maze } from '../engine/maze.js';
import type { Outcome } from '../judge/outcome.js';
import type { Replayer } from './replayer.js';
import type { ShownAttempt } from './submissions.js';
import type { Terms } from './terms-reader.js';

/** Runs a solution on a maze, and gives what the board is to show of it. */
export type RecordRun = (maze: Maze, terms: Terms, signal: AbortSignal) => Promise<ShownAttempt>;

export interface Timeline {
  readonly position: number;
  readonly playing: boolean;
  pause(): void;
  seek(position: number): void;
  step(count: number): void;
}

export interface Watcher {
  /** The maze has been drawn anew. */
  onUpdate(): void;
  /** Some code has been judged: one outcome for a run, and one for each case of a grading. */
  onOutcomes(source: string, outcomes: readonly Outcome[]): void;
}

interface Context {
  host: Host & Timeline;
  replayer: Pick<Replayer, 'shown'>;
  present: (source: string, record: RecordRun) => Promise<Outcome>;
}

/** All that `<solution-editor>` may ask of the maze that holds it, and be told by it. */
export class EditorPort {
  readonly timeline: Timeline;
  /** Has the editor run code its own way, on the maze's terms, and gives its replay the timeline. */
  readonly present: Context['present'];

  readonly #context: Context;
  readonly #watchers = new Set<Watcher>();

  constructor(context: Context) {
    this.#context = context;
    this.timeline = context.host;
    this.present = context.present;
    context.host.addController({
      hostUpdated: () => this.#watchers.forEach((watcher) => watcher.onUpdate()),
    });
  }

  /** What the board is replaying. */
  get replay(): Replay | undefined {
    return this.#context.replayer.shown?.replay;
  }

  redraw(): void {
    this.#context.host.requestUpdate();
  }

  watch(watcher: Watcher, signal: AbortSignal): void {
    this.#watchers.add(watcher);
    signal.addEventListener('abort', () => this.#watchers.delete(watcher));
  }

  tell(source: string, outcomes: readonly Outcome[]): void {
    this.#watchers.forEach((watcher) => watcher.onOutcomes(source, outcomes));
  }
}
