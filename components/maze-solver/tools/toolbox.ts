import type { Connection } from '../../common/connection.js';
import type { Features } from '../../common/features.js';
import type { Mode } from '../settings.js';
import { followDropsAndPastes } from './file-input.js';
import { followGestures } from './gestures.js';
import { Panner } from './panner.js';
import type { Tool, ToolContext } from './tool.js';

type ToolClass = new (context: ToolContext) => Tool;

export interface ToolModules {
  editing: ToolClass;
  walking: ToolClass;
}

interface Context extends ToolContext {
  readonly host: HTMLElement;
  readonly connection: Connection;
  readonly features: Features<ToolModules>;
}

/** Keeps the tool of the present mode, and gives it the pointer and the keyboard. */
export class Toolbox {
  readonly #context: Context;
  readonly #panner: Panner;
  #mode: Mode = 'view';
  #tool?: Tool;

  constructor(context: Context) {
    const { host, connection, board, openFile } = context;
    this.#context = context;
    this.#panner = new Panner(context);
    connection.onOpen((signal) => {
      followGestures(board, () => this.tool, signal);
      followDropsAndPastes(host, () => this.#mode === 'edit', openFile, signal);
    });
  }

  /** Until a mode's own tool has been fetched, the board only pans. */
  get tool(): Tool {
    return this.#tool ?? this.#panner;
  }

  /** Each visit to a mode has a new tool. Tells whether the mode changed. */
  takeMode(mode: Mode): boolean {
    const changed = mode !== this.#mode;
    this.#mode = mode;
    if (changed || !this.#tool) this.#tool = this.#makeTool();
    return changed;
  }

  /** The mode's own tool has the first say. */
  readonly pressKey = (event: KeyboardEvent): void => {
    if (!this.#tool?.key(event) && !this.#panner.key(event)) return;
    event.preventDefault();
    // A slide deck around the maze would turn its page as well.
    event.stopPropagation();
  };

  #makeTool(): Tool | undefined {
    if (this.#mode === 'view') return undefined;
    const ModeTool = this.#context.features.get(this.#mode === 'edit' ? 'editing' : 'walking');
    return ModeTool && new ModeTool(this.#context);
  }
}
