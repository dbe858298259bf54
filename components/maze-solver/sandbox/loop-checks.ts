import { isMember, reads, tokensOf } from '../judge/javascript/tokens.js';

/**
 * Has each loop's condition look at the clock, so that a runaway stops itself. Ending it from
 * outside costs a new frame, which takes as long as the case may. No line moves.
 */
export function withLoopChecks(source: string): string {
  const tokens = tokensOf(source);
  /** For each depth, whether it is that of a `for` head whose condition is still to come. */
  const awaitsCondition: boolean[] = [];
  let [checked, from] = ['', 0];
  tokens.forEach(({ value, at, depth }, index) => {
    const keyword =
      value === '(' && index && !isMember(tokens, index - 1) && tokens[index - 1].value;
    const startsCondition = keyword === 'while' || (value === ';' && awaitsCondition[depth]);
    if ('([{'.includes(value)) awaitsCondition[depth + 1] = keyword === 'for';
    if (!startsCondition) return;
    awaitsCondition[depth] &&= value !== ';';
    checked +=
      source.slice(from, at + 1) + (reads(tokens, index + 1, ';') ? '__tick()' : '__tick(),');
    from = at + 1;
  });
  return checked + source.slice(from);
}
