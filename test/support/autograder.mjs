import assert from 'node:assert/strict';
import { unzipSync } from 'fflate';
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { command, outputOf } from './classes.mjs';

/** The files of the autograder that `init` writes. */
export async function autograderFor(name, cwd) {
  const { code, stderr } = await command(cwd, 'init', name, 'hw');
  assert.equal(code, 0, stderr);
  return unzipSync(readFileSync(join(cwd, 'hw/autograder.zip')));
}

/** Lays out a folder as Gradescope lays out /autograder, runs it, and gives its results. */
export async function runAutograder(folderOf, source, submission) {
  const under = (prefix, files) =>
    Object.entries(files).map(([path, each]) => [prefix + path, each]);
  const root = folderOf({
    ...Object.fromEntries([...under('source/', source), ...under('submission/', submission)]),
    'submission/': '',
    run_autograder: source.run_autograder,
  });
  const { code, stderr } = await outputOf(spawn('bash', [join(root, 'run_autograder')]));
  assert.equal(code, 0, stderr);
  return JSON.parse(readFileSync(join(root, 'results/results.json'), 'utf8'));
}
