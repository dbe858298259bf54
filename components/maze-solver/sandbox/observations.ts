import type { Maze } from '../engine/maze.js';
import type { Trace } from '../engine/trace.js';
import { LONGEST_TEXT, MOST_LOGS, type Report } from './protocol.js';

/** What a solution was seen to do. The worker ran a stranger's code, so its limits are kept here too. */
export class Observations {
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

  note(report: Report): void {
    if (report.type === 'probes') {
      const room = this.mostProbes - this.#cells.length;
      for (const cell of report.cells.slice(0, room)) this.#cells.push(cell);
      this.probes = report.count;
    } else if (report.type === 'log' || report.type === 'unlisted') {
      const texts = report.type === 'log' ? this.logs : this.unlisted;
      if (texts.length < MOST_LOGS) texts.push(report.text.slice(0, LONGEST_TEXT));
    }
  }

  /** One step for each probe. */
  trace(): Trace {
    const order = Int32Array.from(this.#cells);
    const reached = new Uint32Array(this.#maze.grid.walls.length);
    order.forEach((cell, index) => (reached[cell] ||= index + 1));
    return { order, reached };
  }
}
