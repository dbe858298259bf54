import { readFile } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { marksAsCsv } from '../../components/classroom/report/csv.js';
import { marksAsHtml } from '../../components/classroom/report/html.js';
import { marksAsJson } from '../../components/classroom/report/json.js';
import { drawSeed, shareOf, type Marks } from '../../components/classroom/report/marks.js';
import { byName, readRoster, rosterOfOne } from '../../components/classroom/roster/roster.js';
import type { Roster, Student } from '../../components/classroom/roster/roster.js';
import { exerciseNamed } from '../../components/exercises/exercises.js';
import type { Language } from '../../components/runners/language.js';
import { assignmentNamed, languagesOf, withLanguages, type Assignment } from '../assignment.js';
import { builtFile } from '../built-file.js';
import { commandLanguage } from '../command/language.js';
import { refuseSameError } from '../command/same-error.js';
import { executorsFor } from '../executors/index.js';
import { marksAsGradescope } from '../formats/gradescope.js';
import { marksAsJunit } from '../formats/junit.js';
import { marksAsTable } from '../formats/table.js';
import { Gradebook } from '../gradebook/gradebook.js';
import { UsageError } from '../usage-error.js';
import { OutputFolder, type Files } from '../output-folder.js';
import { showProgress, tell } from '../terminal.js';
import { listPath, readNamedFile } from './disk.js';
import { markClass } from './mark-class.js';
import { Marker } from './marker.js';
import { withPrivateMazes } from './private-mazes.js';

export const FORMATS = {
  table: marksAsTable,
  json: marksAsJson,
  csv: marksAsCsv,
  junit: marksAsJunit,
  gradescope: marksAsGradescope,
};

export interface GradeOptions {
  one?: boolean;
  seed?: string;
  languages?: string;
  /** False with `--no-sandbox`. */
  sandbox: boolean;
  command?: string;
  mazes?: string;
  extras?: boolean;
  format: keyof typeof FORMATS;
  out?: string;
  overwrite?: boolean;
  gradebook?: string;
  column?: string;
  regrade?: boolean;
  jobs: number;
}

const REPORTS = ['marks.csv', 'report.json', 'report.html'];
const GRADEBOOK = 'gradebook.csv';
/** The exit code that Unix keeps for a fault in the program itself. */
const OUR_FAULT = 70;

function checkOptions({ out, gradebook, column, regrade, format, one }: GradeOptions): void {
  if (gradebook && !out) throw new UsageError('--gradebook needs --out, for the filled-in copy.');
  if (!gradebook && (column || regrade)) {
    throw new UsageError('--column and --regrade need --gradebook.');
  }
  if (format === 'gradescope' && !one) throw new UsageError('--format gradescope needs --one.');
  if (gradebook && out && resolve(gradebook) === resolve(out, GRADEBOOK)) {
    throw new UsageError(`The copy would replace ${gradebook} itself. Choose another --out.`);
  }
}

function chosenLanguages(
  assignment: Assignment,
  { command, languages, jobs }: GradeOptions,
): Language[] {
  if (command === undefined) return languagesOf(withLanguages(assignment, languages));
  if (languages) throw new UsageError('Give --languages or --command, and not both.');
  const { texts, files } = exerciseNamed(assignment.exercise);
  if (!files.run)
    throw new UsageError(`${texts.en.title} is no program, so it takes no --command.`);
  return [commandLanguage(command, jobs)];
}

async function openGradebook(path: string, roster: Roster, column?: string, title?: string) {
  const bytes = await readNamedFile(path);
  try {
    const gradebook = new Gradebook(bytes, { column, title });
    if (roster.students.some((student) => gradebook.has(student))) return gradebook;
    throw new UsageError('None of the students’ ids is in it. Is it for this assignment?');
  } catch (error) {
    throw error instanceof UsageError ? new UsageError(`${path}: ${error.message}`) : error;
  }
}

async function reportsOf(marks: Marks): Promise<Files> {
  const elementScript = await readFile(
    builtFile(`../${exerciseNamed(marks.exercise).tag}.js`),
    'utf8',
  );
  const [csv, json, html] = REPORTS;
  return {
    [csv]: marksAsCsv(marks),
    [json]: marksAsJson(marks),
    [html]: marksAsHtml(marks, elementScript),
  };
}

function reportBug(error: unknown, { id }: Student): void {
  tell(`The marker itself failed on ${id}, who has no mark. Please report this:`);
  String((error as Error | null)?.stack ?? error)
    .split('\n')
    .forEach(tell);
}

/** `puzzle-elements grade`. All that can be refused is refused before anybody is marked. */
export async function grade(
  assignmentName: string,
  path: string,
  options: GradeOptions,
  signal: AbortSignal,
): Promise<number> {
  checkOptions(options);
  const { one, seed = drawSeed(), extras = false, jobs } = options;
  const assignment = await withPrivateMazes(await assignmentNamed(assignmentName), options.mazes);
  const { exercise, title, points } = assignment;
  const languages = chosenLanguages(assignment, options);
  const executors = executorsFor(options.sandbox, signal);
  const marker = new Marker({ assignment, seed, extras }, languages, executors);

  const files = await listPath(path, options.out);
  const name = basename(resolve(path));
  const roster = one ? rosterOfOne(name, files) : await readRoster(name, files, marker.wanted);
  const gradebook = options.gradebook
    ? await openGradebook(options.gradebook, roster, options.column, title)
    : undefined;
  const out = options.out ? new OutputFolder(options.out, options.overwrite ?? false) : undefined;
  await out?.prepare(gradebook ? [...REPORTS, GRADEBOOK] : REPORTS);

  if (options.command && !one) {
    tell('--command is no sandbox: each program can do all that you can. Use a container.');
  }
  const { rows, ignored } = await marker
    .prepare(roster)
    .then(() =>
      markClass(roster, { marker, jobs, signal, onBug: reportBug, onProgress: showProgress }),
    )
    .finally(() => marker.close());
  if (options.command) refuseSameError(rows);
  const absent = gradebook && !one ? gradebook.absentFrom(roster.students) : [];
  const marks = { exercise, title, seed, points, rows: [...rows, ...absent].sort(byName), ignored };

  process.stdout.write(
    FORMATS[options.format](marks, { isSeedSecret: options.seed !== undefined }),
  );
  if (out) {
    const filled = gradebook?.fill(marks, options);
    const written = { ...(await reportsOf(marks)), ...(filled && { [GRADEBOOK]: filled.csv }) };
    await out.write(written);
    filled?.warnings.forEach(tell);
    tell(`Wrote ${Object.keys(written).join(', ')} in ${out.path}`);
  }
  if (rows.some(({ note }) => note?.code === 'our-fault')) return OUR_FAULT;
  return one && options.format !== 'gradescope' && shareOf(rows[0]) !== 1 ? 1 : 0;
}
