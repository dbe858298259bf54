import { existsSync } from 'node:fs';
import { isPuzzleError } from '../components/common/engine/errors.js';
import {
  EXERCISES,
  readAssignment,
  type Assignment,
} from '../components/maze-solver/judge/index.js';
import { readNamedFile } from './grade/disk.js';
import { UsageError } from './judges/exercise-judge.js';

export const TAGS = { maze: 'maze-solver', treasure: 'treasure-square', brick: 'brick-ball' };

export const isExercise = (name: string) => EXERCISES.some((exercise) => exercise === name);

/** An exercise by its name, or an assignment file by its path. */
export async function assignmentNamed(name: string): Promise<Assignment> {
  if (isExercise(name)) return readAssignment({ exercise: name });
  if (!existsSync(name)) {
    throw new UsageError(`“${name}” is not ${EXERCISES.join(', ')} or an assignment file.`);
  }
  try {
    return readAssignment(await readNamedFile(name));
  } catch (error) {
    throw isPuzzleError(error) ? new UsageError(`${name}: ${error.message}`) : error;
  }
}

/** A file of the build, by its path from dist/cli. */
export const builtFile = (path: string) => new URL(path, import.meta.url);
