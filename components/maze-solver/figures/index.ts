// The feature that makes a figure of the maze: thin walls, overlays, following and carving.
import { errorsFrom } from '../../common/engine/errors.js';
import type { Task } from '../../common/engine/task.js';
import type { Replay } from '../board/replay.js';
import { stillScene } from '../board/scene.js';
import { carving } from '../engine/generators/carving.js';
import type { GeneratorOptions } from '../engine/generators/index.js';
import type { Maze } from '../engine/maze.js';
import { en } from '../translations/en.js';

export { Follower } from './follower.js';
export { figurePainter } from './painter.js';

/** The making of `maze`, which must be the one that `recipe` gives. */
export function* carvingReplay(maze: Maze, recipe: GeneratorOptions): Task<Replay> {
  const made = yield* carving(recipe);
  const mazeAt = (step: number) => made.mazeAt(step, maze.startPoint, maze.endPoint);
  const isSameSize = maze.width === recipe.cols && maze.height === recipe.rows;
  if (!isSameSize || !mazeAt(made.steps).equals(maze)) throw errorsFrom(en)('not-generated');
  return { duration: made.steps, sceneAt: (step) => stillScene(mazeAt(step)) };
}
