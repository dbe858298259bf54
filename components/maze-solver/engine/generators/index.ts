import { Random, type Seed } from '../../../common/engine/random.js';
import { choiceSetting, isBlank, numberSetting } from '../../../common/engine/settings.js';
import { finish, type Task } from '../../../common/engine/task.js';
import { MAX_SIDE, Maze } from '../maze.js';
import { backtracker } from './backtracker.js';
import { braid } from './braid.js';
import { division } from './division.js';
import { kruskal } from './kruskal.js';
import { Lattice, type Carver } from './lattice.js';
import { prim } from './prim.js';
import { chooseSeams, stretch } from './stretch.js';
import { wilson } from './wilson.js';

// Stored seeds depend on the order in which this folder draws random numbers, so it never changes.

/** The first is the default. */
export const GENERATORS = ['backtracker', 'wilson', 'kruskal', 'prim', 'division'] as const;
export type GeneratorName = (typeof GENERATORS)[number];

const carvers: Record<GeneratorName, Carver> = { backtracker, wilson, kruskal, prim, division };

export interface GeneratorOptions {
  /** The width in cells, walls included: 5 to 4,096, and 21 by default. */
  cols?: number;
  /** The height, likewise. */
  rows?: number;
  /** 0 by default. */
  seed?: Seed;
  generator?: GeneratorName;
  /** The share of dead ends to open, from 0 (the default) to 1. */
  braid?: number;
}

const side = { min: 5, max: MAX_SIDE, fallback: 21, whole: true };

export const generatorSettings = {
  cols: numberSetting('cols', side),
  rows: numberSetting('rows', side),
  generator: choiceSetting('generator', GENERATORS),
  braid: numberSetting('braid', { min: 0, max: 1, fallback: 0 }),
};

/** About how much of the time goes to carving when braiding follows. */
const CARVING_SHARE = 0.8;

/** Makes a lattice, and with `doors` lists those that it opens. */
export function* generationSteps(options: GeneratorOptions, doors?: number[]) {
  const cols = generatorSettings.cols(options.cols);
  const rows = generatorSettings.rows(options.rows);
  const carve = carvers[generatorSettings.generator(options.generator)];
  const share = generatorSettings.braid(options.braid);
  const random = new Random(isBlank(options.seed) ? 0 : options.seed);

  const lattice = new Lattice((cols - 1) >> 1, (rows - 1) >> 1, doors);
  const carving = share ? CARVING_SHARE : 1;
  for (const done of carve(lattice, random)) yield done * carving;
  const seams = chooseSeams(lattice, random);
  if (share) for (const done of braid(lattice, random, share)) yield carving + done * (1 - carving);
  return { lattice, seams, cols, rows };
}

/** `generateMaze` as a task. Bad options throw when it is first resumed. */
export function* generation(options: GeneratorOptions = {}): Task<Maze> {
  const { lattice, seams, cols, rows } = yield* generationSteps(options);
  const cells = stretch(lattice, seams, cols, rows);
  return Maze.fromCells(cols, rows, cells, { x: 1, y: rows - 2 }, { x: cols - 2, y: 1 });
}

/** A maze with a solid border, its start at the top left and its end at the bottom right. */
export function generateMaze(options?: GeneratorOptions): Maze {
  return finish(generation(options));
}
