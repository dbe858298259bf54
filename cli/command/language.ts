// `--command`, as a language like any other.
import type { Language } from '../../components/runners/language.js';
import { withProgram } from '../executors/processes/program.js';
import { parseCommand } from './parse-command.js';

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

/** A tool that the command names tells which files are its programs. */
export function commandLanguage(text: string): Language {
  const command = parseCommand(text);
  const words = text.split(/[\s"']+/).map((word) => word.replace(/^.*[\\/]|\.exe$/gi, ''));
  const named = TOOLS.find(({ tool }) => words.some((word) => tool.test(word)));
  const { title, extensions } = named ?? ANY_LANGUAGE;
  return {
    name: 'command',
    title,
    extensions,
    entryPoint: /\b(void|int|fn|func|fun)\s+main\s*\(|__main__/i,
    ways: ['run'],
    slowness: { run: 5 },
    start: () =>
      Promise.resolve({
        open: (handIn, { timeLimit: whole, signal }, use) =>
          withProgram(command, handIn, (launch) =>
            use({
              async run({ share, ...options }) {
                const timeLimit = Math.min(whole, Math.max(Math.ceil(whole * share), LEAST_MS));
                const began = performance.now();
                const printout = await launch({ ...options, timeLimit, signal });
                return { ...printout, used: (performance.now() - began) / whole };
              },
            }),
          ),
      }),
  };
}
