import { errorsFrom } from '../common/engine/errors.js';
import type { Translate } from '../common/language.js';
import type { BrickGame, Frame } from './engine/index.js';
import { en, type BrickStrings } from './translations/en.js';

const LIMIT_MEGABYTES = 32;
const BYTES_PER_LINE = 72;
const BYTES_PER_BRICK = 6;

function estimateMegabytes(game: BrickGame, moves: number): number {
  let bytes = 0;
  for (let round = 0, move = 0; move < moves; round++) {
    const { cell, lastMove } = game.hitOf(round);
    bytes += (lastMove - move) * (BYTES_PER_LINE + BYTES_PER_BRICK * (game.length - cell));
    move = lastMove;
  }
  return Math.ceil(bytes / 1e6);
}

function lineOf(frame: Frame, t: Translate<BrickStrings>): string {
  const { move, ball, speed, score, hit, hitsLeft, holdLeft, bricks } = frame;
  const arrow = frame.direction > 0 ? '→' : '←';
  const kinds = bricks.map(({ kind }) => t(kind)).join(' ');
  return [
    t('line-move', { move, ball, arrow, speed, score }),
    hit ? t('line-hit', { kind: t(hit) }) : '',
    hitsLeft ? t('line-hits-left', { count: hitsLeft }) : '',
    holdLeft ? t('line-hold-left', { count: holdLeft }) : '',
    t('line-bricks', { cell: bricks[0].cell, kinds }),
  ].join('');
}

/** A line for each move. */
export function transcriptOf(game: BrickGame, moves: number, t: Translate<BrickStrings>): string[] {
  const megabytes = estimateMegabytes(game, moves);
  if (megabytes > LIMIT_MEGABYTES) {
    throw errorsFrom(en)('transcript-too-large', { moves, megabytes, limit: LIMIT_MEGABYTES });
  }
  return Array.from({ length: moves }, (_, index) => lineOf(game.frameAt(index + 1), t));
}
