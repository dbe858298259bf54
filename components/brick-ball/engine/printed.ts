import { PuzzleError } from '../../common/engine/errors.js';
import { toLatinDigits } from '../../common/engine/numbers.js';
import type { Frame } from './frame.js';
import type { BrickGame } from './game.js';
import { BRICK_KINDS, type Dice } from './rules.js';

/** What a program prints for the start and for each move, as in `1 0.5 ....QT`. */
export interface Line {
  readonly ball: number;
  readonly score: number;
  readonly cells: string;
}

/** In the order of `BRICK_KINDS`. */
const LETTERS = 'QTMGFS';
/** Open on the left, where a prompt may stand. Some locales print a half as `0,5`. */
const LINE = /(-?\d{1,9})[ \t]+(-?[\d.,]{1,30})[ \t]+([.QTMGFS]{3,})[ \t]*$/gm;
const MOST_PRINTED_CELLS = 32e6;

/** The lines of a game, out of all that a program printed. */
export function readLines(text: string): Line[] {
  const lines: Line[] = [];
  for (const [, ball, score, cells] of toLatinDigits(text).matchAll(LINE)) {
    const isEllipsis = !/\w/.test(cells) && cells.length !== lines.at(0)?.cells.length;
    if (isEllipsis) continue;
    lines.push({ ball: Number(ball), score: Number(score.replace(',', '.')), cells });
  }
  return lines;
}

export function lineOf({ ball, score, bricks }: Frame): Line {
  const letters = bricks.map(({ kind }) => LETTERS[BRICK_KINDS.indexOf(kind)]);
  return { ball, score, cells: '.'.repeat(bricks[0].cell) + letters.join('') };
}

export function printLine({ ball, score, cells }: Line): string {
  return `${ball} ${score} ${cells}`;
}

/** A game as the exercise's programs print it. Throws past 32 million cells in all. */
export function printGame(game: BrickGame): string {
  const { moves } = game.result;
  if (moves * game.length > MOST_PRINTED_CELLS) {
    throw new PuzzleError('game-too-long', { moves }, `${moves} moves are too many to print.`);
  }
  const print = (_: unknown, move: number) => `${printLine(lineOf(game.frameAt(move)))}\n`;
  return Array.from({ length: moves + 1 }, print).join('');
}

/** What a program must have rolled to print these lines. Where no roll fits, any will do. */
export function diceBehind(lines: readonly Line[]): Dice {
  const scoresOn = (move: number) => lines.at(move)?.score !== lines.at(move - 1)?.score;
  return {
    kindAt(cell, move) {
      const letter = lines.at(move)?.cells[cell] ?? '.';
      return BRICK_KINDS[Math.max(0, LETTERS.indexOf(letter))];
    },
    holdTime: (move) => [2, 3, 4].find((held) => scoresOn(move + held)) ?? 5,
    toughness(move, roundTrip) {
      return [2, 3].find((hits) => scoresOn(move + (hits - 1) * roundTrip)) ?? 4;
    },
  };
}
