// `--command`, as a language like any other.
import { MEGABYTE } from '../../components/common/engine/text.js';
import type { Language, Runner } from '../../components/runners/language.js';
import { runOver } from '../../components/runners/process-run.js';
import { usableMemory } from '../memory.js';
import { allowancesFor, inUtf8 } from './allowances.js';
import { parseCommand } from './parse-command.js';
import { withProgram } from './program.js';

/** Its name as a language. What it runs may be anything, so no row has this. */
export const COMMAND = 'command';

/** However impatient the judge, a run has this long. Starting may well include compiling. */
const LEAST_MS = 2000;

const TOOLS = [
  { title: 'Python', tool: /^(python|pypy|py)[\d.]*$/, extensions: ['py'] },
  { title: 'jar', tool: /^-jar$/, extensions: ['jar'] },
  { title: 'Java', tool: /^javac?$/, extensions: ['java'] },
  { title: 'JavaScript', tool: /^(node|deno|bun)$/, extensions: ['js', 'mjs', 'cjs', 'ts'] },
  { title: 'C or C++', tool: /^(gcc|g\+\+|cc|tcc|clang\+*)$/, extensions: ['c', 'cc', 'cpp'] },
  { title: 'Go', tool: /^go$/, extensions: ['go'] },
  { title: 'Ruby', tool: /^ruby$/, extensions: ['rb'] },
  { title: 'PHP', tool: /^php$/, extensions: ['php'] },
];

const ANY_LANGUAGE = {
  title: 'source',
  extensions: [
    ...TOOLS.flatMap(({ extensions }) => extensions),
    ...'cs dart hs jl kt kts lua ml pas pl r rkt rs scala sh swift'.split(' '),
  ],
};

/** The programs that run at once share this much of the memory, so that the marker has the rest. */
const SHARE_OF_MEMORY = 0.6;
const MOST_BYTES = 2048 * MEGABYTE;

/** A tool that the command names tells which files are its programs. `jobs` of them run at once. */
export function commandLanguage(text: string, jobs = 1): Language {
  const command = parseCommand(text);
  const words = text.split(/[\s"']+/).map((word) => word.replace(/^.*[\\/]|\.exe$/gi, ''));
  const named = TOOLS.find(({ tool }) => words.some((word) => tool.test(word)));
  const { title, extensions } = named ?? ANY_LANGUAGE;
  const memoryLimit = Math.min(MOST_BYTES, (usableMemory() * SHARE_OF_MEMORY) / jobs);
  const runner: Runner = {
    open: (handIn, limits, use) =>
      withProgram(command, inUtf8(handIn), (launch) => {
        const settings = { ...allowancesFor(handIn), memoryLimit };
        const run = runOver((options) => launch({ ...options, ...settings }), limits, LEAST_MS);
        return use({ run });
      }),
  };
  return {
    name: COMMAND,
    title,
    extensions,
    entryPoint: /\b(void|int|fn|func|fun)\s+main\s*\(|__main__/i,
    readsInput: /\binput\s*\(|stdin|System\s*\.\s*in\b|\b(scanf|cin|getline|readline|gets)\b/i,
    ways: ['run'],
    slowness: { run: 5 },
    start: () => Promise.resolve(runner),
  };
}
