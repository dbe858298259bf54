// Classes as teachers download them, and the built command to mark them with.
import { strToU8, zipSync } from 'fflate';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { after } from 'node:test';
import * as solutions from './solutions.mjs';

const { statementBfs: right, wallFollower, swapsXAndY, noVisitedSet, returning } = solutions;

export const bytesOf = (content) => (typeof content === 'string' ? strToU8(content) : content);

export function zipOf(files, options) {
  const entries = Object.entries(files).map(([path, content]) => [path, bytesOf(content)]);
  return zipSync(Object.fromEntries(entries), options);
}

/** Sets the flag that says that each entry needs a password. */
export function locked(zip) {
  const bytes = Buffer.from(zip);
  for (let at = 0; (at = bytes.indexOf('PK\x01\x02', at + 1)) > 0;) bytes[at + 8] |= 1;
  bytes[6] |= 1;
  return bytes;
}

export const STARTER_PROJECT = {
  'index.html': '<script type="module" src="index.js"></script>',
  'index.js': `import { solveMaze } from './solution.js';`,
  'script/direction.js': 'export default {};',
  'script/point.js': 'export class Point {}',
  'script/maze.js': 'export class Maze {}',
};

const ORDINARY = [right, solutions.mutatingDfs, wallFollower, solutions.starterRecursive];
const WEAK = [swapsXAndY, noVisitedSet, returning('[]'), right.replace('return path', 'return p')];

/** What some students hand in, with the status and the file that they must get. */
const UNUSUAL = [
  [{ 'hw7.js': right }, 'graded', 'hw7.js'],
  [{ 'Solution (1).js': right }, 'graded', 'Solution (1).js'],
  [{ 'solution.js.txt': right }, 'graded', 'solution.js.txt'],
  [{ 'پاسخ.js': right }, 'graded', 'پاسخ.js'],
  [{ 'hw.zip': zipOf({ 'hw/solution.js': right }) }, 'graded', 'hw.zip/hw/solution.js'],
  [{ 'solution.js': zipOf({ 'a.js': right }) }, 'graded', 'solution.js/a.js'],
  [{ ...STARTER_PROJECT, 'solution.js': right }, 'graded', 'solution.js'],
  [{ ...STARTER_PROJECT, 'mine.js': right }, 'graded', 'mine.js'],
  [{ 'a.js': right, '._a.js': '\0', 'solution.test.js': 'x' }, 'graded', 'a.js'],
  [{ 'solution.js': Buffer.from(`\ufeff${right}`, 'utf16le') }, 'graded', 'solution.js'],
  [{ 'solution.js': 'function solveMaze( {' }, 'graded', 'solution.js'],
  [{ 'first.js': right, 'second.js': wallFollower }, 'ambiguous', null],
  [{ 'solution.py': 'print(1)' }, 'unreadable', null],
  [{ 'hw.zip': zipOf({ 'solution.js': right }).slice(0, 90) }, 'unreadable', null],
  [{ 'hw.zip': locked(zipOf({ 'solution.js': right })) }, 'unreadable', null],
  [{ '.DS_Store': '\0' }, 'missing', null],
];

/** A Moodle download's files, and what each student must get. Every third name is Persian. */
export function moodleClass(size = 80) {
  const files = { '__MACOSX/._download': '\0' };
  const expected = Array.from({ length: size }, (_, index) => {
    const id = String(4101 + index);
    const name = index % 3 === 2 ? `دانش‌آموز ${index + 1}` : `Student ${index + 1}`;
    const source = index % 7 === 3 ? WEAK[index % 4] : ORDINARY[index % 4];
    const usual = [{ 'solution.js': source }, 'graded', 'solution.js'];
    const [own, status, file] = (index % 5 === 4 && UNUSUAL[(index - 4) / 5]) || usual;
    for (const [path, content] of Object.entries(own)) {
      files[`${name}_${id}_assignsubmission_file/${path}`] = content;
    }
    return { id, name, status, file };
  });
  return { files, expected };
}

/** Gives a function that writes files into a new folder, which goes when the tests end. */
export function useFolders() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'puzzle-class-')));
  after(() => rmSync(root, { recursive: true, force: true }));
  return (files = {}) => {
    const folder = mkdtempSync(join(root, 'work-'));
    for (const [name, content] of Object.entries(files)) {
      const path = join(folder, name);
      mkdirSync(name.endsWith('/') ? path : dirname(path), { recursive: true });
      if (!name.endsWith('/')) writeFileSync(path, content);
    }
    return folder;
  };
}

export const MAIN = resolve('dist/cli/main.js');

export async function outputOf(child) {
  const ends = [text(child.stdout), text(child.stderr), once(child, 'close')];
  const [stdout, stderr, [code]] = await Promise.all(ends);
  return { code, stdout, stderr };
}

/** Runs the built command in a folder. */
export const command = (cwd, ...args) =>
  outputOf(spawn(process.execPath, [MAIN, ...args], { cwd }));

/** Runs `grade`, and gives its JSON and exit code. */
export async function gradeAsJson(cwd, ...args) {
  const { code, stdout, stderr } = await command(cwd, 'grade', ...args, '--format', 'json');
  if (!stdout) throw new Error(stderr);
  return { code, ...JSON.parse(stdout) };
}
