import { clamp } from '../../common/engine/numbers.js';
import { fill } from '../../common/engine/template.js';
import type { Frame } from './frame.js';
import { BrickGame } from './game.js';
import { refereeMessages } from './messages.js';
import { diceBehind, lineOf, readLines, type Line } from './printed.js';
import type { BrickKind, Refill } from './rules.js';

export type Rule =
  BrickKind | 'start' | 'movement' | 'bricks' | 'refill' | 'score' | 'finished' | 'blocked';

export interface Fault {
  readonly move: number;
  readonly rule: Rule;
}

/** What the program was asked for. What is left out is read from its lines. */
export interface Asked {
  readonly length?: number;
  readonly rounds?: number;
}

export interface Ruling extends Partial<Fault> {
  readonly legal: boolean;
  /** In English. `code` is its key, and its `{move}` is `move`, or `legalMoves` if all is legal. */
  readonly message: string;
  readonly code: keyof typeof refereeMessages;
  /** Its frames from 0 to `legalMoves` are the printed ones. There is none if the start is illegal. */
  readonly game?: BrickGame;
  readonly legalMoves: number;
}

/** The game that the rules give with a program's own dice, so the one that it should have printed. */
export function gameBehind(lines: readonly Line[], refill: Refill, asked: Asked): BrickGame {
  const departures = lines.slice(0, -1).filter(({ ball }) => ball === 0).length;
  const { length = Math.min(lines.at(0)?.cells.length ?? 3, 10_000) } = asked;
  const { rounds = clamp(departures, 1, 1_000_000) } = asked;
  return new BrickGame({ length, rounds, refill }, diceBehind(lines));
}

/** The brick that acts on a move. */
function actingKind(before: Frame, frame: Frame): BrickKind | null {
  return before.holdLeft ? 'magnet' : frame.hit;
}

function ruleOfBall(game: BrickGame, before: Frame, frame: Frame, ball: number): Rule {
  const { kind, cell } = game.hitNear(before.move);
  const isTurning = before.direction < 0 && before.ball >= (kind === 'magic' ? cell - 1 : cell);
  if (frame.hit === 'magic' && ball <= cell) return 'magic';
  if (isTurning && kind !== 'quick' && kind !== 'tough') return kind;
  return before.speed > 1 ? 'fast' : 'movement';
}

function brokenRule(game: BrickGame, before: Frame, frame: Frame, line: Line, gain: number) {
  if (line.ball !== frame.ball) return ruleOfBall(game, before, frame, line.ball);

  const kind = actingKind(before, frame);
  const points = frame.score - before.score;
  // Only the score tells when these two break.
  if ((kind === 'tough' || kind === 'magnet') && !gain !== !points) return kind;
  if (line.cells !== lineOf(frame).cells) {
    if (points && kind !== 'quick') return 'refill';
    const lostKind = frame.hitsLeft && line.cells[frame.bricks[0].cell] !== 'T';
    return kind ?? (lostKind ? 'tough' : 'bricks');
  }
  return gain === points ? undefined : 'score';
}

/** Where the lines depart from the game. Only after wrong points can the two be compared further. */
export function* faultsIn(lines: readonly Line[], game: BrickGame): Generator<Fault, undefined> {
  let before = game.frameAt(0);
  const start = lines.at(0);
  if (start?.ball !== 0 || start.score !== 0 || start.cells !== lineOf(before).cells) {
    yield { move: 0, rule: 'start' };
    return;
  }
  const { moves, reason } = game.result;
  for (let move = 1; move <= moves || move < lines.length; move++) {
    let rule: Rule | undefined = move > moves ? reason : 'finished';
    if (move <= moves && move < lines.length) {
      const frame = game.frameAt(move);
      const gain = lines[move].score - lines[move - 1].score;
      rule = brokenRule(game, before, frame, lines[move], gain);
      before = frame;
    }
    if (rule) yield { move, rule };
    if (rule && rule !== 'score') return;
  }
}

function ruleOn(lines: readonly Line[], refill: Refill, asked: Asked): Ruling {
  const game = gameBehind(lines, refill, asked);
  const fault = faultsIn(lines, game).next().value;
  const legalMoves = (fault?.move ?? lines.length) - 1;
  const code = fault ? (`illegal-${fault.rule}` as const) : 'legal';
  const message = fill(refereeMessages[code], { move: fault?.move ?? legalMoves });
  if (legalMoves < 0) return { legal: false, ...fault, code, message, legalMoves: 0 };
  return { legal: !fault, ...fault, code, message, legalMoves, game };
}

/** Finds the first illegal move in a printed game, under the refill reading that holds longer. */
export function refereeGame(text: string, asked: Asked = {}): Ruling {
  const lines = readLines(text);
  const last = ruleOn(lines, 'last', asked);
  if (last.legal) return last;
  const always = ruleOn(lines, 'always', asked);
  return always.legalMoves > last.legalMoves ? always : last;
}
