import type { Maze } from '../engine/maze.js';
import type { Point } from '../engine/point.js';
import type { Draft, Reader } from '../formats/draft.js';
import { cellOf, findEnds, type Ends, type FoundEnds } from '../formats/ends.js';
import { END, OPEN, START, WALL } from '../formats/legend.js';
import { mazeOf } from '../formats/to-maze.js';

const MARKERS = { start: START, end: END };

/** A file whose symbols or ends are unclear, and what its user has said of them so far. */
export class Question {
  draft: Draft;
  ends: FoundEnds;

  readonly #read: Reader;
  readonly #choices: Map<string, number>;
  #placed: Partial<Ends> = {};
  #lastPlaced: 'start' | 'end' = 'end';

  constructor(read: Reader, seemsZeroWalled: boolean) {
    this.#read = read;
    this.draft = read();
    this.#choices = new Map(this.draft.symbols);
    this.ends = this.#findEnds();
    if (!seemsZeroWalled) return;
    this.#choices.set('1', OPEN);
    this.mark('0', WALL);
  }

  /** The end that `place` sets next: one that is missing, or else each in turn. */
  get nextEnd(): 'start' | 'end' {
    if (!this.ends.start) return 'start';
    return !this.ends.end || this.#lastPlaced === 'start' ? 'end' : 'start';
  }

  /** The maze, once nothing is unclear. */
  get answer(): (() => Maze) | undefined {
    const { draft, ends } = this;
    return draft.refusal || ends.fault ? undefined : () => mazeOf(draft, ends);
  }

  isOpen(point: Point): boolean {
    return this.draft.cells[cellOf(this.draft, point)] < WALL;
  }

  /** Says what a symbol stands for. Ends that were placed give way to what follows from that. */
  mark(symbol: string, kind: number): void {
    this.#choices.set(symbol, kind);
    this.draft = this.#read(this.#choices);
    const kept = (name: 'start' | 'end') => {
      const point = this.#placed[name];
      return point && this.isOpen(point) && kind !== MARKERS[name] ? point : undefined;
    };
    this.#take({ start: kept('start'), end: kept('end') });
  }

  place(point: Point, name = this.nextEnd): void {
    if (!this.isOpen(point)) return;
    this.#lastPlaced = name;
    this.#take({ start: this.ends.start, end: this.ends.end, [name]: point });
  }

  /** Once the user has seen them, any start goes with any end. */
  #findEnds(): FoundEnds {
    return findEnds(this.draft, findEnds(this.draft, this.#placed));
  }

  #take(placed: Partial<Ends>): void {
    this.#placed = placed;
    this.ends = this.#findEnds();
  }
}
