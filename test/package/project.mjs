import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
export const packageJson = readJson('package.json');

/** Runs Node and returns what it printed. A failure throws with all of its output. */
export function node(args, cwd) {
  try {
    return execFileSync(process.execPath, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

/** Runs the text of a module in a project, and returns the JSON that it printed. */
export function evaluate(source, project) {
  return JSON.parse(node(['--input-type=module', '--eval', source], project));
}

export const npm = (args, cwd) => node([process.env.npm_execpath, ...args], cwd);

export function install(specifiers, project) {
  npm(['install', '--prefer-offline', '--no-audit', '--engine-strict', ...specifiers], project);
}

/** An empty project outside the checkout, from which none of our node_modules can be reached. */
export function createProject() {
  const project = realpathSync(mkdtempSync(join(tmpdir(), 'puzzle-consumer-')));
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  return project;
}
