const TOKEN = /\/\/.*|\/\*[^]*?(?:\*\/|$)|(['"])(?:\\[^]|(?!\1)[^\\\n])*\1?|[`{}/]/g;
const TEMPLATE_TEXT = /(?:\\[^]|\$(?!\{)|[^\\`$])*(`|\$\{)?/y;
const REGEX_BODY = /(?:\\.|\[(?:\\.|[^\\\]\n])*\]|[^\\/[\n])+\//y;
/** After these, a slash starts a regular expression; after anything else it divides. */
const BEFORE_REGEX = /(?:^|[(,=:[!&|?{};*%<>~^]|\b(?:return|typeof|case))\s*$/;

function blank(text: string): string {
  return text.replace(/[^\n]/g, ' ');
}

/**
 * JavaScript with its comments, and the insides of its strings, templates and regular
 * expressions, turned to spaces. What is left is code, each character where it was.
 */
export function maskSource(source: string): string {
  const parts: string[] = [];
  /** For each open brace, whether it is a template's `${`. */
  const braces: boolean[] = [];
  let index = 0;
  const matchHere = (pattern: RegExp) => {
    pattern.lastIndex = index;
    return pattern.exec(source);
  };
  const add = (text: string) => {
    parts.push(text);
    index += text.length;
  };

  for (let match; (match = matchHere(TOKEN));) {
    const [token] = match;
    add(source.slice(index, match.index));
    if (token === '`' || (token === '}' && braces.pop())) {
      add('`');
      const [text, closer] = matchHere(TEMPLATE_TEXT) ?? [''];
      if (closer === '${') braces.push(true);
      add(closer === '`' ? `${blank(text.slice(0, -1))}\`` : blank(text));
    } else if (token === '/') {
      const startsRegex = BEFORE_REGEX.test(parts.slice(-4).join('').trimEnd().slice(-8));
      add(token);
      if (startsRegex) add(blank(matchHere(REGEX_BODY)?.[0] ?? ''));
    } else if (match[1]) {
      add(token.length > 1 ? match[1] + blank(token.slice(1, -1)) + match[1] : token);
    } else {
      if (token === '{') braces.push(false);
      add(token.length > 1 ? blank(token) : token);
    }
  }
  return parts.join('') + source.slice(index);
}
