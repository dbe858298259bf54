import type { Dialect } from '../outcome.js';
import { isMember, reads, type Token } from './tokens.js';

const NEIGHBOURS = ['left', 'right', 'up', 'down'];
const CLOSERS = [')', ']'];

/** Where a chain such as `this.at[0].left` begins, given the index of its last name. */
function startOfChain(tokens: readonly Token[], index: number): number {
  let start = index;
  while (start > 1 && isMember(tokens, start)) {
    start -= 2;
    while (start > 0 && CLOSERS.includes(tokens[start].value)) {
      const { depth } = tokens[start];
      do start--;
      while (start > 0 && tokens[start].depth > depth);
      start = Math.max(0, start - 1);
    }
  }
  return start;
}

/** A colon may also be an object's or a condition's. */
function endsCaseLabel(tokens: readonly Token[], colon: number): boolean {
  const label = tokens.slice(Math.max(0, colon - 8), colon).map(({ value }) => value);
  const opener = label.findLast((value) =>
    ['case', 'default', ';', '{', ',', '?', ':'].includes(value),
  );
  return opener === 'case' || opener === 'default';
}

function beginsStatement(tokens: readonly Token[], index: number): boolean {
  if (index === 0) return true;
  const { type, value } = tokens[index - 1];
  if (value === ':') return endsCaseLabel(tokens, index - 1);
  const endsValue = type !== 'Punctuator' || value === ']';
  return [';', '{', '}', ')', 'else'].includes(value) || (tokens[index].startsLine && endsValue);
}

/** Whether the call of the name at `index` is a whole statement, so that its value is not used. */
function standsAlone(tokens: readonly Token[], index: number): boolean {
  const next = tokens.at(index + 3);
  const endsStatement =
    !next || [';', '}'].includes(next.value) || (next.startsLine && next.type === 'IdentifierName');
  return endsStatement && beginsStatement(tokens, startOfChain(tokens, index));
}

/** The indices of `left`, `right`, `up` and `down` as members. */
function neighboursIn(tokens: readonly Token[]): number[] {
  return [...tokens.keys()].filter(
    (index) => NEIGHBOURS.includes(tokens[index].value) && isMember(tokens, index),
  );
}

/** The first call such as `p.right();`, which does nothing unless it moves its point. */
export function unusedNeighbour(tokens: readonly Token[]): Token | undefined {
  const found = neighboursIn(tokens).find(
    (index) => reads(tokens, index + 1, '(', ')') && standsAlone(tokens, index),
  );
  return found === undefined ? undefined : tokens[found];
}

/**
 * The dialects to try, the likelier first. The signs can mislead, since a heap has an `up()` of its
 * own and a tree a `left`, so only `mutating` is ever ruled out.
 */
export function likelyDialects(tokens: readonly Token[], imports: readonly string[]): Dialect[] {
  if (unusedNeighbour(tokens)) return ['mutating', 'statement', 'starter'];
  const uses = neighboursIn(tokens);
  const isCalled = uses.some((index) => reads(tokens, index + 1, '(', ')'));
  if (isCalled) return ['statement', 'mutating', 'starter'];

  const mayCall = tokens.some((_, index) => reads(tokens, index, ']', '(', ')'));
  const others: Dialect[] = mayCall ? ['statement', 'mutating'] : ['statement'];
  const isRead = uses.some((index) => !reads(tokens, index + 1, '('));
  const fromStarter = isRead || imports.some((name) => !name.includes('scripts/'));
  return fromStarter ? ['starter', ...others] : [...others, 'starter'];
}
