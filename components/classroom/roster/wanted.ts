import type { Assignment } from '../../maze-solver/judge/assignment.js';
import { baseName } from './class-file.js';

export type Exercise = Assignment['exercise'];

/** How to tell the file to mark from the rest of a hand-in. */
export interface Wanted {
  /** For messages. */
  readonly language: string;
  readonly extensions: readonly string[];
  /** What the exercise calls the file, in lower case and with no extension. */
  readonly names: readonly string[];
  /** What the source of the main file has, and its helpers lack. */
  readonly entryPoint: RegExp;
  /** Names of the starter project's other files, which no student is called by. */
  readonly starterFile?: RegExp;
  /** Whether it is marked with no other file beside it. */
  readonly standsAlone?: boolean;
}

export const JAVASCRIPT_MAZE: Wanted = {
  language: 'JavaScript',
  extensions: ['js', 'mjs', 'cjs'],
  names: ['solution'],
  entryPoint: /function\s+solveMaze\b|\bsolveMaze\s*[=:]/,
  starterFile: /^(direction|point|maze|utility|index|main|script|style)\.(js|html|css)$/i,
  standsAlone: true,
};

export const WEB_PAGE: Wanted = {
  language: 'HTML',
  extensions: ['html', 'htm'],
  names: ['index'],
  entryPoint: /\bid\s*=\s*["']?square\b/,
  starterFile: /\.(js|css)$/i,
};

const LANGUAGES = [
  { language: 'Python', tool: /^(python|pypy|py)[\d.]*$/, extensions: ['py'] },
  { language: 'jar', tool: /^-jar$/, extensions: ['jar'] },
  { language: 'Java', tool: /^javac?$/, extensions: ['java'] },
  { language: 'JavaScript', tool: /^(node|deno|bun)$/, extensions: ['js', 'mjs', 'cjs', 'ts'] },
  { language: 'C or C++', tool: /^(gcc|g\+\+|cc|tcc|clang\+*)$/, extensions: ['c', 'cc', 'cpp'] },
  { language: 'Go', tool: /^go$/, extensions: ['go'] },
  { language: 'Ruby', tool: /^ruby$/, extensions: ['rb'] },
  { language: 'PHP', tool: /^php$/, extensions: ['php'] },
];

const ANY_LANGUAGE = {
  language: 'source',
  extensions: [
    ...LANGUAGES.flatMap(({ extensions }) => extensions),
    ...'cs dart hs jl kt kts lua ml pas pl r rkt rs scala sh swift'.split(' '),
  ],
};

/** A program for `--command`. A tool that the command names tells its language. */
export function programFor(exercise: Exercise, command: string): Wanted {
  const words = command.split(/[\s"']+/).map((word) => word.replace(/^.*[\\/]|\.exe$/gi, ''));
  const named = LANGUAGES.find(({ tool }) => words.some((word) => tool.test(word)));
  const { language, extensions } = named ?? ANY_LANGUAGE;
  return {
    language,
    extensions,
    names: exercise === 'maze' ? ['solution', 'main'] : ['main', 'solution', 'brickball'],
    entryPoint: /\b(void|int|fn|func|fun)\s+main\s*\(|__main__/i,
  };
}

const TEST_FOLDER = /(^|\/)(tests?|__tests__)\//i;
const TEST_FILE = /(^|[._-])(test|spec)s?\.[^.]+$|^test_/i;
const TEST_CLASS = /[a-z]Tests?\.[^.]+$/;

export function isTest(path: string): boolean {
  const name = baseName(path);
  return TEST_FOLDER.test(path) || TEST_FILE.test(name) || TEST_CLASS.test(name);
}

export const Likeness = { none: 0, language: 1, similarName: 2, sameName: 3 } as const;

/** How much a file's name is like the exercise's. Windows may have added `.txt` to it. */
export function likenessOf(path: string, { names, extensions }: Wanted): number {
  const name = baseName(path).toLowerCase();
  const [, stem, extension] = /^(.*?)(?:\.(\w+))?$/s.exec(name.replace(/\.txt$/, '')) ?? [''];
  const isSimilar = stem.split(/[^a-z]+/).some((word) => names.includes(word));
  if (!extension) return isSimilar ? Likeness.language : Likeness.none;
  if (!extensions.includes(extension)) return Likeness.none;
  if (names.some((each) => name === `${each}.${extension}`)) return Likeness.sameName;
  return isSimilar ? Likeness.similarName : Likeness.language;
}
