// The part of the students' page that states every limit which can cost a mark.
import { LIMITS } from '../../components/classroom/roster/class-file.js';
import { formatNumber } from '../../components/common/engine/template.js';
import { MEGABYTE } from '../../components/common/engine/text.js';
import { timeLimitFor, wayFor } from '../../components/exercises/exercise.js';
import { exerciseNamed } from '../../components/exercises/exercises.js';
import type { Tongue } from '../../components/exercises/wording.js';
import { OUTPUT_LIMIT } from '../../components/runners/program.js';
import { languagesOf, type Assignment } from '../assignment.js';
import { fillTemplate } from './templates.js';

async function limitsIn(tongue: Tongue, assignment: Assignment): Promise<string> {
  const exercise = exerciseNamed(assignment.exercise);
  const number = (value: number) => formatNumber(value, tongue);
  const sections = languagesOf(assignment).map((language) =>
    fillTemplate(`languages/${language.name}/${tongue}.html`, [wayFor(exercise, language)], {
      seconds: number(timeLimitFor(exercise, language, assignment) / 1000),
      outputMegabytes: number(OUTPUT_LIMIT / MEGABYTE),
    }),
  );
  return fillTemplate(`limits-${tongue}.html`, [], {
    sections: (await Promise.all(sections)).join(''),
    sourceMegabytes: number(LIMITS.sourceBytes / MEGABYTE),
    megabytes: number(LIMITS.handInBytes / MEGABYTE),
    files: number(LIMITS.handInFiles),
    zips: number(LIMITS.zipDepth),
  });
}

export async function limitsFor(assignment: Assignment): Promise<string> {
  return (await limitsIn('en', assignment)) + (await limitsIn('fa', assignment));
}
