import jsTokens, { type Token as Lexeme } from 'js-tokens';

export interface Token {
  readonly type: Lexeme['type'];
  readonly value: string;
  /** Its index in the source. */
  readonly at: number;
  /** From 1. */
  readonly line: number;
  readonly startsLine: boolean;
  /** How many brackets of any kind are open around it. */
  readonly depth: number;
}

const LAYOUT = /^(WhiteSpace|LineTerminatorSequence|.*Comment)$/;

/** The tokens of a source, without its comments and white space. Any text has some. */
export function tokensOf(source: string): Token[] {
  const tokens: Token[] = [];
  let [at, line, depth] = [0, 1, 0];
  for (const { type, value } of jsTokens(source)) {
    const isPunctuator = type === 'Punctuator';
    if (isPunctuator && ')]}'.includes(value)) depth--;
    if (!LAYOUT.test(type)) {
      tokens.push({ type, value, at, line, depth, startsLine: tokens.at(-1)?.line !== line });
    }
    if (isPunctuator && '([{'.includes(value)) depth++;
    at += value.length;
    line += value.split('\n').length - 1;
  }
  return tokens;
}

/** Whether the tokens from `index` on have these texts. */
export function reads(tokens: readonly Token[], index: number, ...values: string[]): boolean {
  return values.every(
    (value, offset) => index + offset >= 0 && tokens.at(index + offset)?.value === value,
  );
}

/** Whether the name at `index` is that of a member, as in `a.name`. */
export function isMember(tokens: readonly Token[], index: number): boolean {
  return reads(tokens, index - 1, '.') || reads(tokens, index - 1, '?.');
}
