import { brick } from './brick/index.js';
import type { Exercise } from './exercise.js';
import { maze } from './maze/index.js';
import { treasure } from './treasure/index.js';

export const EXERCISES = [maze, treasure, brick] as const;

export type ExerciseName = (typeof EXERCISES)[number]['name'];

/** What the real element is fed, to show a check of any exercise. */
export type Exhibit = Parameters<(typeof EXERCISES)[number]['replay']>[1];

export const EXERCISE_NAMES = EXERCISES.map(({ name }) => name);

export function exerciseNamed(name: ExerciseName): Exercise<ExerciseName, Exhibit> {
  return EXERCISES[EXERCISE_NAMES.indexOf(name)];
}
