import { isDirection } from '../../../engine/direction.js';
import type { Sign } from '../../solution.js';
import { show } from './show.js';

const LONGEST_STEP = 50;

const quote = (value: unknown) =>
  typeof value === 'string'
    ? JSON.stringify(value.slice(0, LONGEST_STEP))
    : show(value, LONGEST_STEP);

/**
 * A copy that can be posted, with a text in place of whatever is not a direction. A route that is
 * longer than the maze has gone wrong before the cut.
 */
export function portableAnswer(answer: unknown, cells: number): unknown {
  if (!Array.isArray(answer))
    return answer === null || answer === undefined ? answer : quote(answer);
  const length = Math.min(answer.length, cells + 1);
  return Array.from({ length }, (_, index) => {
    const step: unknown = answer[index];
    return isDirection(step) ? step : quote(step);
  });
}

function signOfStep(step: unknown): Sign | undefined {
  if (step === undefined || step === null) return 'answer-gap';
  if (typeof step === 'string') return /\d/.test(step) ? 'answer-points' : 'answer-words';
  if (Array.isArray(step)) return typeof step[0] === 'number' ? 'answer-points' : 'answer-nested';
  return typeof step === 'object' && 'x' in step ? 'answer-points' : undefined;
}

/** What an answer is in place of a route, where that is a known slip. */
export function signOfAnswer(answer: unknown): Sign | undefined {
  if (answer === undefined) return 'answer-missing';
  if (typeof answer === 'string') return 'answer-string';
  if (!Array.isArray(answer)) {
    if (Symbol.iterator in Object(answer)) return 'answer-collection';
    return answer ? 'answer-wrapped' : undefined;
  }
  const stray = answer.findIndex((step) => !isDirection(step));
  return stray < 0 ? undefined : signOfStep(answer[stray]);
}
