import { END_B, OPEN, START, UNKNOWN, WALL } from '../floor-plan.js';
import type { Legend } from './legend.js';

/** Enough of a line to judge it by. */
const SAMPLE = 200;

function wordsOf(line: string): string[] {
  const words = line.slice(0, SAMPLE).split(/[\s,;:="]+/);
  // The sample may end inside a cell, and what is left of `FALSE` is a word.
  return line.length > SAMPLE && words.length > 1 ? words.slice(0, -1) : words;
}

function isProseWord(word: string, legend: Legend): boolean {
  if (/^(true|false)$/i.test(word)) return false;
  const kindOf = (letter: string) => legend.kindOf(letter);
  const isMarker = (letter: string) => kindOf(letter) >= START && kindOf(letter) <= END_B;
  const isCell = (letter: string) =>
    kindOf(letter) === WALL || (!legend.wall && kindOf(letter) === OPEN);
  const letters = (word.match(/\p{L}/gu) ?? []).filter((letter) => !isCell(letter));
  if (letters.length * 2 <= word.length) return false;
  // One strange letter is likelier a slip in a row, and a row has no use for four markers.
  const distinct = [...new Set(letters)];
  const strange = distinct.filter((letter) => !isMarker(letter));
  return strange.length > 1 || (letters.length > 3 && distinct.length > 2);
}

/** True if the line has a word that is not made of maze symbols. */
export function isProse(line: string, legend: Legend): boolean {
  return /^sep=.$/.test(line) || wordsOf(line).some((word) => isProseWord(word, legend));
}

/** True if the line could be a row of the same maze as `neighbour`. */
export function isLikeRow(line: string, neighbour: string, legend: Legend): boolean {
  if (isProse(line, legend)) return false;
  const isSymbol = (symbol: string) => '|+'.includes(symbol) || legend.kindOf(symbol) !== UNKNOWN;
  return (
    line.trimEnd().length === neighbour.trimEnd().length ||
    (!line.includes('=') && Array.from(wordsOf(line).join('')).every(isSymbol))
  );
}

/** True for a row of a table in which one cell holds a word, such as `n/a` or `Infinity`. */
export function isDamagedRow(line: string, neighbour: string): boolean {
  const [own, cells] = [line, neighbour].map((each) => wordsOf(each).filter(Boolean));
  const isCell = (word: string) => word.length === 1;
  // Cutting the lines to a sample costs this one some cells more.
  const least = Math.min(cells.length - 1, SAMPLE / 10);
  return least > 1 && cells.every(isCell) && own.filter(isCell).length >= least;
}
