import type { Emit } from '../common/puzzle-element.js';
import type { MazeSolver } from './element.js';
import type { Attempt } from './engine/attempt.js';
import type { Maze } from './engine/maze.js';
import type { Walk } from './engine/walk.js';
import { Grader } from './grader.js';
import { Editor } from './input/editor.js';
import { followDropsAndPastes } from './input/file-input.js';
import { followGestures } from './input/gestures.js';
import { Panner } from './input/panner.js';
import type { Tool } from './input/tool.js';
import { Walker } from './input/walker.js';
import { Lab } from './lab.js';
import { MazeSource } from './maze-source.js';
import type { Mode } from './settings.js';
import { Board } from './view/board.js';
import { sceneAt, type Scene } from './view/scene.js';

/** Builds the controllers of one element and connects them to each other. */
export class Workbench {
  readonly source: MazeSource;
  readonly lab: Lab;
  readonly grader: Grader;
  readonly board: Board;
  readonly panner: Panner;
  readonly editor: Editor;
  readonly walker: Walker;

  readonly #host: MazeSolver;
  #mode: Mode = 'view';
  /** While a graded case is on the board: its maze, and the one that it stands in for. */
  #detour?: { shown: Maze; home: Maze };

  constructor(host: MazeSolver, emit: Emit, onArrival: (walk: Walk) => void) {
    const redraw = () => host.requestUpdate();
    this.#host = host;
    this.source = new MazeSource(host, emit, () => this.lab.clear());
    this.lab = new Lab(host, this.source, emit);
    this.grader = new Grader(host, this.source);
    this.board = new Board(host, () => this.scene);
    this.panner = new Panner(this.board);
    this.editor = new Editor(this.source, this.board, redraw);
    this.walker = new Walker(this.source, this.board, (walk) => {
      this.lab.clear();
      if (walk.arrived) onArrival(walk);
    });
    host.connection.onOpen((signal) => {
      followGestures(this.board, () => this.tool, signal);
      const open = (file: Blob) => this.source.open(file);
      followDropsAndPastes(host, () => host.mode === 'edit', open, signal);
    });
  }

  get tool(): Tool {
    return { view: this.panner, edit: this.editor, play: this.walker }[this.#host.mode];
  }

  get scene(): Scene | undefined {
    const { maze } = this.source;
    if (!maze) return undefined;
    const { attempt, player } = this.lab;
    const scene = sceneAt(maze, attempt, player.position);
    const { mode } = this.#host;
    if (mode === 'edit') return { ...scene, cursor: this.editor.cursor };
    if (mode === 'view' || attempt) return scene;
    const { cells } = this.walker.walk;
    return { ...scene, route: cells, routed: cells.length };
  }

  get isOnDetour(): boolean {
    return this.#detour !== undefined && this.#detour.shown === this.source.maze;
  }

  /** Takes in what has been set on the element. */
  refresh(): void {
    const { mode } = this.#host;
    const entersPlay = mode === 'play' && this.#mode !== mode;
    this.#mode = mode;
    if (this.source.maze && entersPlay) this.restartWalk();
  }

  restartWalk(): void {
    this.walker.restart();
    this.lab.clear();
  }

  replayCase(attempt: Attempt): void {
    const home = (this.isOnDetour && this.#detour?.home) || this.source.require();
    this.source.preview(attempt.maze);
    const shown = this.source.require();
    this.#detour = { shown, home };
    this.lab.show(attempt, 'replay');
    this.board.scrollIntoView();
  }

  leaveDetour(): void {
    if (this.#detour) this.source.preview(this.#detour.home);
    this.#detour = undefined;
  }

  /** The mode's own tool has the first say. */
  pressKey(event: KeyboardEvent): void {
    const { tool, panner } = this;
    if (tool.key(event) || (tool !== panner && panner.key(event))) event.preventDefault();
  }
}
