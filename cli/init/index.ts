import { readFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { en } from '../../components/classroom/translations/en.js';
import { fa } from '../../components/classroom/translations/fa.js';
import { formatMaze } from '../../components/maze-solver/formats/stored.js';
import type { Assignment } from '../../components/maze-solver/judge/index.js';
import { assignmentNamed, builtFile, isExercise, TAGS } from '../assignment.js';
import { readNamedFile } from '../grade/disk.js';
import { EXERCISE_LEVELS, STYLE_SHEET } from '../judges/treasure/given-files.js';
import { OutputFolder, type Files } from '../output-folder.js';
import { plainLine } from '../terminal.js';
import { autograderZip } from './autograder.js';
import { copiesOf, escapeHtml, fillTemplate, readTemplate } from './templates.js';

export interface InitOptions {
  overwrite?: boolean;
}

const ASSIGNMENT = 'assignment.json';

function jsonOf(assignment: Assignment): string {
  const mazes = assignment.mazes?.map(formatMaze);
  return JSON.stringify({ ...assignment, mazes }, null, 2);
}

/** The statement follows the assignment's dialect, and says whether the route must be shortest. */
async function pageFor(assignment: Assignment, folder: string): Promise<string> {
  const { exercise, title, dialect, shortest } = assignment;
  const body = await fillTemplate(`${exercise}/exercise.html`, [dialect, shortest && 'shortest'], {
    call: dialect === 'starter' ? '' : '()',
    // Not the title, which may be missing, or change while students are at work.
    draftName: escapeHtml(`exercise:${basename(resolve(folder))}`),
    starterSource: escapeHtml(await readTemplate('maze/starter/solution.js')),
    assignmentJson: jsonOf(assignment).replaceAll('<', '\\u003c'),
    levels: JSON.stringify(EXERCISE_LEVELS),
  });
  return fillTemplate('page.html', [], {
    title: escapeHtml(title ?? en[exercise]),
    persianTitle: escapeHtml(title ?? fa[exercise]),
    exercise: body,
  });
}

async function scriptsFor({ exercise }: Assignment): Promise<Files> {
  const tags = exercise === 'maze' ? [TAGS.maze, 'solution-editor'] : [TAGS[exercise]];
  const scripts: Files = { 'NOTICES.txt': await readFile(builtFile('../NOTICES.txt')) };
  for (const tag of tags) {
    const script = await readFile(builtFile(`../${tag}.js`), 'utf8');
    scripts[`${tag}.js`] = script.replace(/\/\/# sourceMappingURL=.*$/, '');
  }
  return scripts;
}

async function starterFor({ exercise }: Assignment): Promise<Files> {
  return {
    ...(await copiesOf(`templates/${exercise}/starter/`, 'starter/')),
    ...(exercise === 'treasure' && {
      'starter/style.css': STYLE_SHEET,
      'starter/levels.json': `${JSON.stringify({ levels: EXERCISE_LEVELS })}\n`,
    }),
  };
}

/** `puzzle-elements init`. Given the folder's own assignment.json, it renews the rest from it. */
export async function init(name: string, folder: string, options: InitOptions): Promise<void> {
  const assignment = await assignmentNamed(name);
  const { exercise } = assignment;
  const json = isExercise(name)
    ? Buffer.from(`${jsonOf(assignment)}\n`)
    : await readNamedFile(name);
  const path = join(folder, ASSIGNMENT);
  const files: Files = {
    ...(resolve(name) !== resolve(path) && { [ASSIGNMENT]: json }),
    'index.html': await pageFor(assignment, folder),
    ...(await scriptsFor(assignment)),
    ...(await starterFor(assignment)),
    'autograder.zip': await autograderZip(exercise, json),
  };
  const out = new OutputFolder(folder, options.overwrite ?? false);
  await out.prepare(Object.keys(files));
  await out.write(files);

  const command = exercise === 'brick' ? ' --command "java {file}"' : '';
  const lines = [
    `Wrote the assignment in ${folder}:`,
    '  index.html       the students’ page, which needs the files beside it',
    '  starter/         what they start from',
    '  assignment.json  the terms of marking',
    '  autograder.zip   for Gradescope',
    'To mark the class:',
    `  puzzle-elements grade "${path}" class.zip${command} --out marks`,
  ];
  console.log(lines.map(plainLine).join('\n'));
}
