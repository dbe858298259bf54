import type { Maze } from '../../engine/maze.js';
import type { Trace } from '../../engine/search/recorder.js';
import type { Observations } from '../executor.js';
import { LONGEST_TEXT, MOST_LOGS, type RunMessage } from './protocol.js';

/** Gathers a worker's messages. It ran a stranger's code, so its limits are kept here too. */
export class Listener implements Observations {
  readonly logs: string[] = [];
  readonly unlisted: string[] = [];
  probes = 0;
  /** Room for a search that looks at each cell many times over. */
  readonly mostProbes: number;

  readonly #maze: Maze;
  readonly #cells: number[] = [];

  constructor(maze: Maze) {
    this.#maze = maze;
    this.mostProbes = Math.min(10_000 + 16 * maze.width * maze.height, 2_000_000);
  }

  note(message: RunMessage): void {
    if (message.type === 'probes') {
      const room = this.mostProbes - this.#cells.length;
      for (const cell of message.cells.slice(0, room)) this.#cells.push(cell);
      this.probes = message.count;
    } else if (message.type === 'log' || message.type === 'unlisted') {
      const texts = message.type === 'log' ? this.logs : this.unlisted;
      if (texts.length < MOST_LOGS) texts.push(message.text.slice(0, LONGEST_TEXT));
    }
  }

  /** One step for each probe. */
  get trace(): Trace {
    const order = Int32Array.from(this.#cells);
    const reached = new Uint32Array(this.#maze.grid.walls.length);
    order.forEach((cell, index) => (reached[cell] ||= index + 1));
    return { order, reached };
  }
}
