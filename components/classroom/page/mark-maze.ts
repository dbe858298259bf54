import { isPuzzleError } from '../../common/engine/errors.js';
import { translatorFor } from '../../common/language.js';
import { mazeSettings } from '../../maze-solver/settings.js';
import { fa as mazeInPersian } from '../../maze-solver/translations/fa.js';
import { withJavascriptInPage } from '../../runners/javascript/in-page.js';
import type { MazeCases } from '../maze-cases.js';
import type { Check } from '../report/marks.js';
import { fa } from '../translations/fa.js';

/** Why a class, an assignment or the sandbox was refused, in the language of an element. */
export function describeError(error: Error, element: Element): string {
  const languages = { en: {}, fa: { ...mazeInPersian, ...fa } };
  return isPuzzleError(error) ? translatorFor(element, languages).phrase(error) : error.message;
}

/** Grades the text of a solution.js in a sandbox of its own. */
export async function markMaze(
  cases: MazeCases,
  source: string,
  signal: AbortSignal,
): Promise<Check[]> {
  const timeLimit = mazeSettings.timeLimit(cases.assignment.timeLimit);
  return withJavascriptInPage(source, { timeLimit, signal }, (program) =>
    cases.checkProgram(program),
  );
}
