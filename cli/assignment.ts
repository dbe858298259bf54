import { existsSync } from 'node:fs';
import { isPuzzleError } from '../components/common/engine/errors.js';
import { EXERCISE_NAMES, type ExerciseName } from '../components/exercises/exercises.js';
import type { MarkingTerms } from '../components/exercises/exercise.js';
import { parseInlineMaze } from '../components/maze-solver/formats/index.js';
import { mazeReaderWith, readAssignmentWith } from '../components/maze-solver/judge/assignment.js';
import { readNamedFile } from './grade/disk.js';
import { UsageError } from './usage-error.js';

export type Assignment = MarkingTerms['assignment'] & { readonly exercise: ExerciseName };

export const isExercise = (name: string) => EXERCISE_NAMES.some((exercise) => exercise === name);

const readAssignment = (given: unknown) =>
  readAssignmentWith(mazeReaderWith(parseInlineMaze), given, EXERCISE_NAMES);

/** An exercise by its name, or an assignment file by its path. */
export async function assignmentNamed(name: string): Promise<Assignment> {
  if (isExercise(name)) return readAssignment({ exercise: name });
  if (!existsSync(name)) {
    throw new UsageError(`“${name}” is not ${EXERCISE_NAMES.join(', ')} or an assignment file.`);
  }
  try {
    return readAssignment(await readNamedFile(name));
  } catch (error) {
    throw isPuzzleError(error) ? new UsageError(`${name}: ${error.message}`) : error;
  }
}
