// What can be told of a Java file without compiling it.
import { decodeText } from '../../common/engine/text.js';
import { HELPERS } from './launcher.js';

export interface Source {
  /** In the hand-in. */
  readonly path: string;
  /** What the compiler is given. Every line is where the student has it. */
  readonly text: string;
  /** The name that the compiler demands of its file, without `.java`. */
  readonly name: string;
  /** Empty for none. */
  readonly packageName: string;
  /** Its top-level classes, interfaces, enums and records. */
  readonly types: readonly string[];
  /** Its names, comments and strings aside. */
  readonly words: ReadonlySet<string>;
}

/** Each ends with its line or with the file, should it never be closed. */
const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"""(?:\\[^]|[^\\])*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;
const TOKEN = /[\p{L}\p{N}\p{M}_$\u200c]+|[{}();]/gu;
const TYPE_WORDS = ['class', 'interface', 'enum', 'record'];

/** `Thread.sleep`, `TimeUnit.SECONDS.sleep` and their kin, called or imported. */
export const PAUSE =
  /(?<![\w$.])(?:(?:java\.lang\.)?Thread(?:\.currentThread\(\))?|(?:java\.util\.concurrent\.)?(?:TimeUnit\.)?(?:(?:NANO|MICRO|MILLI)?SECONDS|MINUTES))[ \t]*\.[ \t]*sleep\b/g;

/** A thread may call `sleep` by that name alone. */
const BARE_PAUSE = /(?<![\w$.:])(?:(?:this|super)\.)?sleep(?=\s*\()/g;
const INHERITS_PAUSE = /\bextends\s+Thread\b|\bimport\s+static\s+java\.lang\.Thread\.\*/;
const OWN_PAUSE = /\b(void|int|long|boolean)\s+sleep\s*\(/;

function withoutPauses(text: string, code: string): string {
  const standIn = `${HELPERS}.Pauses.sleep`;
  const replaced = text.replace(PAUSE, standIn);
  return INHERITS_PAUSE.test(code) && !OWN_PAUSE.test(code)
    ? replaced.replace(BARE_PAUSE, standIn)
    : replaced;
}

const blank = (text: string) => ' '.repeat(text.length);

interface Declaration {
  readonly name: string;
  /** Where its `public` stands. */
  readonly publicAt?: number;
}

function topLevelTypes(tokens: readonly RegExpExecArray[]): Declaration[] {
  const types: Declaration[] = [];
  let depth = 0;
  let publicAt: number | undefined;
  tokens.forEach(({ 0: word, index }, place) => {
    if (word === '{' || word === '(') depth++;
    else if (word === '}' || word === ')') depth--;
    if (depth > 0 || word === ')') return;
    if (word === 'public') publicAt = index;
    else if (word === '}' || word === ';') publicAt = undefined;
    else if (TYPE_WORDS.includes(tokens.at(place - 1)?.[0] ?? '') && place > 0) {
      types.push({ name: word, publicAt });
    }
  });
  return types;
}

export const fileNameOf = (path: string) => path.slice(path.lastIndexOf('/') + 1);

export function readSource(path: string, bytes: Uint8Array): Source {
  let text = decodeText(bytes);
  const code = text.replace(COMMENT_OR_LITERAL, blank);
  const tokens = [...code.matchAll(TOKEN)];
  const types = topLevelTypes(tokens);

  // `java Main.java` lets one file have several public classes, and javac does not.
  const [named, ...others] = types.filter(({ publicAt }) => publicAt !== undefined) as [
    Declaration?,
    ...Declaration[],
  ];
  for (const { publicAt = 0 } of others) {
    text = text.slice(0, publicAt) + blank('public') + text.slice(publicAt + 'public'.length);
  }
  return {
    path,
    text: withoutPauses(text, code),
    name: named?.name ?? /^[A-Za-z_]\w*/.exec(fileNameOf(path))?.[0] ?? 'Main',
    packageName: /\bpackage\s+([^;{]*);/.exec(code)?.[1].replace(/\s/g, '') ?? '',
    types: types.map(({ name }) => name),
    words: new Set(tokens.map(([word]) => word)),
  };
}
