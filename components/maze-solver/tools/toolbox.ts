import type { Connection } from '../../common/connection.js';
import type { Features } from '../../common/features.js';
import type { Mode } from '../settings.js';
import type * as editing from './editor.js';
import { followDropsAndPastes } from './file-input.js';
import { followGestures } from './gestures.js';
import { Panner } from './panner.js';
import type { Tool, ToolContext } from './tool.js';
import type * as walking from './walker.js';

export interface ToolModules {
  editing: typeof editing;
  walking: typeof walking;
}

/** The feature that each mode's tool comes with. */
export const FEATURES_OF_MODE = { view: [], edit: ['editing'], play: ['walking'] } as const;

/** Keeps the tool of the present mode, and gives it the pointer and the keyboard. */
export class Toolbox {
  readonly #features: Features<ToolModules>;
  readonly #context: ToolContext;
  readonly #panner: Panner;
  #mode: Mode = 'view';
  #tool?: Tool;

  constructor(
    host: HTMLElement,
    connection: Connection,
    features: Features<ToolModules>,
    context: ToolContext,
  ) {
    this.#features = features;
    this.#context = context;
    this.#panner = new Panner(context);
    connection.onOpen((signal) => {
      followGestures(context.board, () => this.tool, signal);
      followDropsAndPastes(host, () => this.#mode === 'edit', context.openFile, signal);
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
    const features = this.#features;
    const tools = { edit: features.get('editing')?.Editor, play: features.get('walking')?.Walker };
    const ModeTool = this.#mode === 'view' ? undefined : tools[this.#mode];
    return ModeTool && new ModeTool(this.#context);
  }
}
