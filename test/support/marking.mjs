// The judges from their source, with no build.
import { importSource } from './source.mjs';

const { checkOf } = await importSource('components/classroom/report/rows.ts');
const { exerciseNamed } = await importSource('components/exercises/exercises.ts');
const { say } = await importSource('components/exercises/wording.ts');
const { executorsFor } = await importSource('cli/executors/index.ts');

/** Results as a report has them. */
export const worded = (name, results) => results.map((each) => checkOf(each, exerciseNamed(name)));

/** A runner's problem, or nothing. */
export const inEnglish = (problem) => (problem ? say(problem, { en: {} }, 'en') : '');

export function handInOf(texts, main = Object.keys(texts)[0]) {
  const files = Object.entries(texts).map(([name, text]) => [name, Buffer.from(text)]);
  return { main, files: new Map(files) };
}

/** Marks one hand-in, as the command does. */
export async function markIn(language, name, handIn, options = {}) {
  const { seed = 'class', timeLimit = 120_000, signal = new AbortController().signal } = options;
  const judge = exerciseNamed(name).judge({ assignment: { exercise: name }, seed, extras: false });
  const runner = await language.start(executorsFor(true, signal));
  return worded(name, await runner.open(handIn, { timeLimit, signal }, judge));
}
