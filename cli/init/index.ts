import { join, resolve } from 'node:path';
import type { Exercise } from '../../components/exercises/exercise.js';
import { exerciseNamed } from '../../components/exercises/exercises.js';
import { assignmentNamed, isExercise } from '../assignment.js';
import { readNamedFile } from '../grade/disk.js';
import { OutputFolder, type Files } from '../output-folder.js';
import { plainLine } from '../terminal.js';
import { autograderZip } from './autograder.js';
import { jsonOf, pageFor, scriptsFor } from './page.js';
import { copiesOf } from './templates.js';

export interface InitOptions {
  overwrite?: boolean;
}

const ASSIGNMENT = 'assignment.json';

async function starterFor({ name, usualLanguage, handout }: Exercise): Promise<Files> {
  const given = Object.entries(handout.givenFiles ?? {});
  return {
    ...(await copiesOf(`templates/${name}/starter/${usualLanguage}/`, 'starter/')),
    ...Object.fromEntries(given.map(([path, text]) => [`starter/${path}`, text])),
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
    ...(await scriptsFor(exerciseNamed(exercise))),
    ...(await starterFor(exerciseNamed(exercise))),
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
