import { INK } from '../../maze-solver/board/palette.js';
import type { Layer } from '../../maze-solver/board/scene.js';
import type { Variable } from '../tracing/protocol.js';

export interface PinStyle {
  /** It is seen on the floor and on a wall, in light and dark. */
  readonly colour: string;
  /** On a 24×24 grid. Each leaves room for the next, since one cell may be in many variables. */
  readonly path: string;
}

const STYLES: readonly PinStyle[] = [
  { colour: '#8e5cf7', path: 'M1 1h22v22H1zM5 5v14h14V5z' },
  { colour: '#1f86f0', path: 'M12 5.5a6.5 6.5 0 100 13 6.5 6.5 0 000-13z' },
  { colour: '#e0399b', path: 'M12 3l9 9-9 9-9-9zM12 8l-4 4 4 4 4-4z' },
  { colour: '#c98500', path: 'M12 6l6 11H6z' },
  { colour: '#2c9f45', path: 'M10 4h4v6h6v4h-6v6h-4v-6H4v-4h6z' },
];

/** In pixels. A shape that is smaller cannot be made out, so the whole cell is filled. */
const LEAST_SHAPE = 8;

/** The variables that the student has put on the board, by name. */
export class Pins {
  readonly #styles = new Map<string, PinStyle>();

  get isEmpty(): boolean {
    return this.#styles.size === 0;
  }

  styleOf(name: string): PinStyle | undefined {
    return this.#styles.get(name);
  }

  /** With every style in use, the oldest pin gives up its own. */
  toggle(name: string): void {
    const styles = this.#styles;
    if (styles.delete(name)) return;
    const [oldest] = styles.keys();
    if (styles.size === STYLES.length) styles.delete(oldest);
    const taken = new Set(styles.values());
    const [free] = STYLES.filter((style) => !taken.has(style));
    styles.set(name, free);
  }

  /** Larger collections lie under smaller ones. */
  layersOf(variables: readonly Variable[]): Layer[] {
    return variables
      .toSorted((a, b) => (b.cells?.length ?? 0) - (a.cells?.length ?? 0))
      .flatMap(({ name, cells }) => {
        const style = this.styleOf(name);
        return style && cells ? [layerOf(cells, style)] : [];
      });
  }
}

function layerOf(cells: Int32Array, { colour, path }: PinStyle): Layer {
  return (context, { maze, scale, left, top }, { colours }) => {
    const shape = new Path2D(path);
    context.save();
    context.fillStyle = colour;
    context.strokeStyle = colours[INK.floor];
    context.lineWidth = 2;
    for (const cell of new Set(cells)) {
      const x = left + (cell % maze.width) * scale;
      const y = top + Math.floor(cell / maze.width) * scale;
      if (scale < LEAST_SHAPE) {
        context.fillRect(x, y, Math.max(1, scale), Math.max(1, scale));
      } else {
        context.setTransform(scale / 24, 0, 0, scale / 24, x, y);
        context.stroke(shape);
        context.fill(shape, 'evenodd');
      }
    }
    context.restore();
  };
}
