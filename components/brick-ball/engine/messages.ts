export const refereeMessages = {
  legal: 'All {move} moves are legal.',
  'illegal-start': 'A game starts with a line like “0 0 .....T”.',
  'illegal-movement': 'Move {move}: the ball goes one cell, and turns at a brick or the cannon.',
  'illegal-bricks': 'Move {move}: bricks form and break only on a hit.',
  'illegal-quick': 'Move {move}: a quick brick breaks and forms again.',
  'illegal-tough': 'Move {move}: a tough brick keeps its kind, and scores after 2 to 4 hits.',
  'illegal-magic': 'Move {move}: a magic brick adds a brick in front, and the ball turns there.',
  'illegal-magnet':
    'Move {move}: a magnet keeps its kind, holds the ball for 2 to 5 moves, and scores.',
  'illegal-fast':
    'Move {move}: after a fast brick the ball goes two cells, and turns at a brick or the cannon.',
  'illegal-slow': 'Move {move}: after a slow brick the ball goes one cell.',
  'illegal-refill': 'Move {move}: bricks form again always, or only in the last cell.',
  'illegal-score': 'Move {move}: the score is wrong.',
  'illegal-finished': 'Move {move}: a game ends at the cannon, after the last round.',
  'illegal-blocked': 'Move {move}: a game ends when a brick forms in cell 1.',
};
