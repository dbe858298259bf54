import type { Check } from '../../components/classroom/report/marks.js';
import { checkOf } from '../../components/classroom/report/rows.js';
import { wantedFor, type Wanted } from '../../components/classroom/roster/wanted.js';
import { timeLimitFor, wayFor, type MarkingTerms } from '../../components/exercises/exercise.js';
import { exerciseNamed } from '../../components/exercises/exercises.js';
import type { HandIn } from '../../components/runners/hand-in.js';
import { LANGUAGES } from '../../components/runners/languages.js';
import type { Assignment } from '../assignment.js';
import { commandLanguage } from '../command/language.js';
import { executors } from '../executors/index.js';
import { UsageError } from '../usage-error.js';

/** An exercise's judge, over a language's runner. */
export interface Marker {
  /** May be called for several students at once. On abort it rejects, leaving nothing running. */
  mark(handIn: HandIn, signal: AbortSignal): Promise<Check[]>;
  close(): Promise<void>;
}

export interface MarkerChoice {
  readonly wanted: Wanted;
  /** Is put off until the class has been read, since it may start a browser. */
  readonly start: () => Promise<Marker>;
}

export function chooseMarker(
  terms: MarkingTerms & { assignment: Assignment },
  command?: string,
): MarkerChoice {
  const exercise = exerciseNamed(terms.assignment.exercise);
  const { title } = exercise.texts.en;
  const language =
    command === undefined
      ? LANGUAGES.find(({ name }) => name === exercise.usualLanguage)
      : commandLanguage(command);
  if (!language) throw new UsageError(`${title} needs --command, such as --command "java {file}".`);
  if (!wayFor(exercise, language))
    throw new UsageError(`${title} is no program, so it takes no --command.`);
  const timeLimit = timeLimitFor(exercise, language, terms.assignment);

  const start = async (): Promise<Marker> => {
    const judge = exercise.judge(terms);
    const runner = await language.start(executors);
    return {
      async mark(handIn, signal) {
        const results = await runner.open(handIn, { timeLimit, signal }, judge);
        return results.map((result) => checkOf(result, exercise));
      },
      close: async () => runner.close?.(),
    };
  };
  return { wanted: wantedFor(exercise, language), start };
}
