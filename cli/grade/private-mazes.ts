import { isClutter, isFolder } from '../../components/classroom/roster/class-file.js';
import { isPuzzleError } from '../../components/common/engine/errors.js';
import { exerciseNamed } from '../../components/exercises/exercises.js';
import type { Maze } from '../../components/maze-solver/engine/maze.js';
import { parseMaze } from '../../components/maze-solver/formats/index.js';
import type { Assignment } from '../assignment.js';
import { UsageError } from '../usage-error.js';
import { listPath } from './disk.js';

/** `--mazes`: each file is one more case. None is passed over, since that would change the marks. */
export async function withPrivateMazes(assignment: Assignment, path?: string): Promise<Assignment> {
  if (path === undefined) return assignment;
  const { exercise, mazes: own, builtIn } = assignment;
  if (!exerciseNamed(exercise).takesMazes) throw new UsageError(`--mazes is not for ${exercise}.`);
  const files = (await listPath(path)).filter((file) => !isFolder(file) && !isClutter(file.path));
  if (files.length === 0) throw new UsageError(`--mazes: there is no maze in ${path}.`);

  const mazes: Maze[] = [...(own ?? [])];
  for (const file of files.sort((a, b) => a.path.localeCompare(b.path, 'en', { numeric: true }))) {
    try {
      mazes.push(parseMaze(await file.read()));
    } catch (error) {
      throw isPuzzleError(error)
        ? new UsageError(`--mazes: ${file.path}: ${error.message}`)
        : error;
    }
  }
  return { ...assignment, mazes, builtIn: builtIn || !own };
}
