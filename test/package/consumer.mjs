import { build } from 'esbuild';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { compileScript, parse } from 'vue/compiler-sfc';
import { node, readJson } from './project.mjs';

export const { CONSUMER, TARBALL } = process.env;
if (!CONSUMER) throw new Error('Run these tests with: npm run test:package');

export const INSTALLED = join(CONSUMER, 'node_modules/puzzle-elements');

export const CLASS_NAMES = {
  'brick-ball': 'BrickBall',
  'maze-solver': 'MazeSolver',
  'treasure-square': 'TreasureSquare',
};
export const TAGS = Object.keys(CLASS_NAMES);

/** Runs a command of one of our dev dependencies in the consumer, and returns what it printed. */
export function runTool(packageName, command, args) {
  const folder = resolve('node_modules', packageName);
  const { bin } = readJson(join(folder, 'package.json'));
  return node([join(folder, bin[command] ?? bin), ...args], CONSUMER);
}

const vuePlugin = {
  name: 'vue',
  setup(bundler) {
    const compilerOptions = { isCustomElement: (tag) => TAGS.includes(tag) };
    bundler.onLoad({ filter: /\.vue$/ }, ({ path }) => {
      const { descriptor } = parse(readFileSync(path, 'utf8'), {
        templateParseOptions: compilerOptions,
      });
      const options = { id: path, inlineTemplate: true, templateOptions: { compilerOptions } };
      return { contents: compileScript(descriptor, options).content, loader: 'ts' };
    });
  },
};

/** Bundles the text of a module in the consumer. `files` are all that the bundler read. */
export async function bundle(contents) {
  const { outputFiles, metafile, warnings } = await build({
    stdin: { contents, resolveDir: CONSUMER },
    absWorkingDir: CONSUMER,
    bundle: true,
    plugins: [vuePlugin],
    metafile: true,
    write: false,
  });
  assert.deepEqual(warnings, []);
  return { script: outputFiles[0].text, files: Object.keys(metafile.inputs) };
}
