import type { BrickGame } from '../../../components/brick-ball/engine/index.js';
import { refereeMessages } from '../../../components/brick-ball/engine/messages.js';
import { lineOf, printLine, type Line } from '../../../components/brick-ball/engine/printed.js';
import type { Fault } from '../../../components/brick-ball/engine/referee.js';
import { excerpt } from '../../../components/common/engine/errors.js';
import { fill } from '../../../components/common/engine/template.js';
import type { Printout } from '../../command/program.js';
import type { CheckId } from './checks.js';

/** A run of the program: what it printed, and what it should have. */
export interface Played {
  readonly run: Printout;
  readonly lines: readonly Line[];
  readonly game: BrickGame;
}

const quote = (line: Line) => `“${excerpt(printLine(line), 80)}”`;

/** The check that pays when the lines end before the move. */
function checkOfEarlyEnd({ run, game }: Played, move: number): CheckId {
  const last = game.frameAt(move - 1);
  const next = game.frameAt(move);
  const isOneCellEarly = last.hit === 'magic' && last.ball === 2 && run.ending === 'exited';
  if (isOneCellEarly || next.bricks[0].cell === 1) return 'blocked';
  const acting = last.holdLeft ? 'magnet' : next.hit;
  return run.ending === 'crashed' && acting ? acting : 'finished';
}

export function checkOf(played: Played, { move, rule }: Fault): CheckId {
  if (rule === 'start' || rule === 'bricks') return 'movement';
  if (rule === 'refill') return played.game.hitNear(move).kind;
  return move < played.lines.length ? rule : checkOfEarlyEnd(played, move);
}

function whatWasPrinted({ run, lines, game }: Played, move: number): string {
  if (lines.length === 0) return run.problem || 'The program printed no such line.';
  if (move === 0) return `The program printed ${quote(lines[0])}.`;
  const previous = lines[move - 1];
  const after = `After ${quote(previous)}`;
  if (move > game.result.moves) return `${after} the game is over, but the program went on.`;

  const frame = game.frameAt(move);
  // Counted from the program's own score, which may be wrong already.
  const score = previous.score + frame.score - game.frameAt(move - 1).score;
  const due = `a line like ${quote({ ...lineOf(frame), score })} was due`;
  if (move < lines.length) return `${after} came ${quote(lines[move])}, where ${due}.`;
  return `${after} came nothing, where ${due}. ${run.problem}`.trim();
}

export function describeGame({ length, rounds }: BrickGame): string {
  return fill('Length {length}, {rounds} {rounds:round|rounds}.', { length, rounds });
}

export function describeFault(played: Played, fault: Fault): string {
  const { move } = fault;
  const endedEarly = move > 0 && move >= played.lines.length;
  const rule = endedEarly && checkOf(played, fault) === 'blocked' ? 'blocked' : fault.rule;
  const statement = fill(refereeMessages[`illegal-${rule}`], { move });
  return `${describeGame(played.game)} ${statement} ${whatWasPrinted(played, move)}`;
}
