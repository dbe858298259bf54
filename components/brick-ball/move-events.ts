import type { Emit } from '../common/puzzle-element.js';
import type { BrickGame } from './engine/index.js';

/** Over a longer stretch than this, only the moves with a hit or a round's end are announced. */
const MOST_ANNOUNCED_MOVES = 1000;

export function nextAnnouncedMove(game: BrickGame, move: number, target: number): number {
  if (target - move <= MOST_ANNOUNCED_MOVES) return move + 1;
  const hit = game.hitNear(move);
  return Math.min(target, hit.move > move ? hit.move : hit.lastMove);
}

export function announceMove(game: BrickGame, move: number, emit: Emit): void {
  const frame = game.frameAt(move);
  const { hit, ball, completedRounds, score } = frame;
  emit('brick-move', frame);
  if (hit) emit('brick-hit', { kind: hit, cell: game.hitNear(move).cell });
  if (ball === 0) emit('brick-round', { completedRounds, score });
}
