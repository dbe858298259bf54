import type { Finding } from '../messages.js';
import type { Dialect } from '../outcome.js';
import { likelyDialects } from './dialect.js';
import { maskSource } from './mask-source.js';

export type StarterClass = 'Direction' | 'Point' | 'Maze';

export interface Import {
  /** Where its specifier lies in the source, quotes aside. */
  readonly from: number;
  readonly to: number;
  readonly gives: StarterClass;
}

/** A student's source, and what can be told about it without running it. */
export interface Program {
  readonly source: string;
  readonly isModule: boolean;
  readonly imports: readonly Import[];
  /** To be tried in this order. */
  readonly dialects: readonly Dialect[];
  /** Why it may not run. */
  readonly refusal?: Finding;
}

const SPECIFIER = /(?<![.\w$])(?:from|import\s*\(|import)\s*(['"`])( *)\1/g;
const MODULE_SYNTAX = /(?<![.\w$])(?:export\s*[\w{*]|import\s*[\w${*'".])/;
const STARTER_FILE = /^(?:\.\/)?(?:scripts?\/)?(direction|point|maze)(?:\.js)?$/i;

export function readProgram(text: string, dialect: Dialect | 'auto'): Program {
  // Both forms keep the lines where the student's editor shows them.
  const source = text.replace(/\r\n?/g, '\n').replace(/^\ufeff?(#!.*)?/, '');
  const code = maskSource(source);
  const imports: Import[] = [];
  const names: string[] = [];
  let refusal: Finding | undefined;

  for (const match of code.matchAll(SPECIFIER)) {
    const to = match.index + match[0].length - 1;
    const from = to - match[2].length;
    const name = source.slice(from, to);
    const file = STARTER_FILE.exec(name)?.[1].toLowerCase();
    if (file) {
      names.push(name);
      imports.push({ from, to, gives: (file[0].toUpperCase() + file.slice(1)) as StarterClass });
    } else {
      const line = source.slice(0, from).split('\n').length;
      refusal = { code: 'bad-import', params: { name: name.slice(0, 200), line } };
      break;
    }
  }

  const dialects = dialect === 'auto' ? likelyDialects(code, names) : [dialect];
  return { source, imports, dialects, refusal, isModule: MODULE_SYNTAX.test(code) };
}
