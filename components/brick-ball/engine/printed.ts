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
/**
 * Open on the left, where a prompt may stand. Some locales print a half as `0,5`. A row far longer
 * than any field is no line, so that a flood of letters is not kept.
 */
const LINE = /(-?\d{1,9})[ \t]+(-?[\d.,]{0,29}[\d.])[ \t]+([.QTMGFS]{3,20000})[ \t]*$/gm;
/** Between the parts of a line, with or without a label such as `Score:`. */
const GAP = String.raw`[ \t,;|]{1,20}(?:\p{L}[\p{L} ]{0,19}[:=][ \t]{0,20})?`;
/** The same line with labels, or with its cells set apart, as in `1, 0, [., ., Q]`. */
const DRESSED_LINE = new RegExp(
  String.raw`(-?\d{1,9})${GAP}(-?\d{1,20}(?:[.,]\d{1,20})?)${GAP}[['"|]{0,2}([.QTMGFS][.QTMGFS \t,|'"[\]]{2,60000})$`,
  'gmu',
);
const MOST_PRINTED_CELLS = 32e6;

/** A game, out of all that a program printed. */
export interface PrintedGame {
  readonly lines: Line[];
  /** What came after the last of them, in Latin digits. */
  readonly ending: string;
}

function gameIn(text: string, form: RegExp): PrintedGame {
  const lines: Line[] = [];
  let end = 0;
  for (const { 0: whole, 1: ball, 2: score, 3: row, index } of text.matchAll(form)) {
    const cells = form === LINE ? row : row.replace(/[^.A-Z]/g, '');
    const isEllipsis = !/\w/.test(cells) && cells.length !== lines.at(0)?.cells.length;
    if (isEllipsis || cells.length < 3) continue;
    lines.push({ ball: Number(ball), score: Number(score.replace(',', '.')), cells });
    end = index + whole.length;
  }
  return { lines, ending: text.slice(end) };
}

/** Dressed lines count only where there is no plain one, since a program may print both. */
export function readGame(printed: string): PrintedGame {
  const text = toLatinDigits(printed);
  const plain = gameIn(text, LINE);
  const { lines, ending } = plain.lines.length > 0 ? plain : gameIn(text, DRESSED_LINE);
  // The first move can hit nothing, so a start that was left out follows from it.
  const lacksStart = lines.length > 1 && lines[0].ball === 1 && lines[1].ball !== 1;
  return { lines: lacksStart ? [{ ...lines[0], ball: 0 }, ...lines] : lines, ending };
}

export const readLines = (text: string) => readGame(text).lines;

/** Whether the score of a game's last line is announced after it. */
export function announcesScore({ lines, ending }: PrintedGame): boolean {
  const score = lines.at(-1)?.score;
  for (const [number] of ending.matchAll(/\d+(?:[.,]\d+)?|(?<![\d.])\.5/g)) {
    if (Number(number.replace(',', '.')) === score) return true;
  }
  return false;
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
