import type { Dialect } from '../outcome.js';

const NEIGHBOUR = /\.\s*(?:left|right|up|down)(?![\w$])(\s*\(\s*\))?/g;
const COMPUTED_CALL = /\]\s*\(\s*\)/;
const RECEIVER = /[\w$]+(?:\.[\w$]+|\[[^[\]]*\]|\([^()]*\))*$/;
const STATEMENT_BEFORE = /(?:^|[;{})]|\belse|\b(?:case\b[^:;]*|default\s*):|[\w$\]'"`]\s*\n)\s*$/;
const STATEMENT_AFTER = /^\s*(?:[;}]|$)|^[^\S\n]*\n\s*[\w$]/;
/** How far around a call to look for the edges of its statement. */
const CONTEXT = 200;

/** The dialects to try, the likelier first. `code` is masked; `imports` are its specifiers. */
export function likelyDialects(code: string, imports: readonly string[]): Dialect[] {
  let calls = false;
  let standsAlone = false;
  let reads = false;

  for (const { 0: text, 1: call, index } of code.matchAll(NEIGHBOUR)) {
    if (!call) {
      reads = true;
      continue;
    }
    const before = code.slice(Math.max(0, index - CONTEXT), index).replace(RECEIVER, '\0');
    const lead = before.endsWith('\0') ? before.slice(0, -1) : '.';
    const after = code.slice(index + text.length, index + text.length + CONTEXT);
    calls = true;
    standsAlone ||= STATEMENT_BEFORE.test(lead) && STATEMENT_AFTER.test(after);
  }

  // These signs can mislead: a heap has an `up()` of its own, and a tree a `left`.
  const called: Dialect[] = standsAlone ? ['mutating', 'statement'] : ['statement', 'mutating'];
  if (calls) return reads ? [...called, 'starter'] : called;
  const possible = COMPUTED_CALL.test(code) ? called : called.slice(0, 1);
  const fromStarter = reads || imports.some((name) => !name.includes('scripts/'));
  return fromStarter ? ['starter', ...possible] : [...possible, 'starter'];
}
