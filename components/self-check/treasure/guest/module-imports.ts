import { reads, tokensOf } from '../../../maze-solver/judge/javascript/tokens.js';

const RELATIVE_ADDRESS = /^(["'`])(\.{0,2}\/.*)\1$/;

/**
 * Writes out in full each address that a script imports, and gives it to `onImport`. The script will
 * have a `blob:` address, which nothing can be relative to.
 */
export function withWholeImports(source: string, base: string, onImport: (url: URL) => void) {
  const tokens = tokensOf(source);
  let [written, from] = ['', 0];
  const replace = (start: number, end: number, address: string) => {
    written += source.slice(from, start) + JSON.stringify(address);
    from = end;
  };
  tokens.forEach(({ value, at }, index) => {
    const follows = (...words: string[]) => reads(tokens, index - words.length, ...words);
    const end = at + value.length;
    if (value === 'url' && follows('import', '.', 'meta', '.')) {
      replace(tokens[index - 4].at, end, base);
    }
    const address = RELATIVE_ADDRESS.exec(value)?.[2];
    const url = address && URL.parse(address, base);
    if (url && (follows('from') || follows('import') || follows('import', '('))) {
      onImport(url);
      replace(at, end, url.href);
    }
  });
  return written + source.slice(from);
}
