import { settingWords } from '../../common/language.js';
import {
  playbackSettingWords,
  playbackStrings,
  settingMessages,
} from '../../common/translations/en.js';
import { refereeMessages } from '../engine/messages.js';

export const en = {
  ...settingMessages,
  ...playbackStrings,
  ...refereeMessages,
  ...playbackSettingWords,
  ...settingWords('length', 'rounds', 'refill'),
  // The number of moves would give the ending away.
  position: 'Move {position}',
  'transcript-too-large':
    'A transcript of {moves} moves would take about {megabytes} MB; the limit is {limit} MB.',
  length: 'Length',
  rounds: 'Rounds',
  seed: 'Seed',
  'new-seed': 'Draw a new seed',
  fire: 'Fire',
  round: 'Round',
  move: 'Move',
  speed: 'Speed',
  score: 'Score',
  field: 'The ball is in cell {ball}. The nearest brick is {kind}, in cell {cell}.',
  legend: 'Kinds of brick',
  log: 'Latest hits',
  'no-hits': 'No hits yet.',
  'log-entry': 'Move {move}: {kind} in cell {cell}',
  'earlier-hits': '{count} earlier {count:hit|hits}',
  finished: 'Final score: {score}, after {completedRounds} {completedRounds:round|rounds}.',
  blocked: 'A brick blocked the cannon. Final score: {score}.',
  'line-move': 'Move {move}: ball in cell {ball} {arrow}, speed {speed}, score {score}',
  'line-hit': ', hit {kind}',
  'line-hits-left': ', {count} {count:hit|hits} left',
  'line-hold-left': ', held for {count} more',
  'line-bricks': '; bricks from cell {cell}: {kinds}',
  quick: 'Quick',
  tough: 'Tough',
  magic: 'Magic',
  magnet: 'Magnet',
  fast: 'Fast',
  slow: 'Slow',
  'quick-rule': 'Breaks and forms again',
  'tough-rule': 'Takes 2 to 4 hits',
  'magic-rule': 'Adds a brick in front',
  'magnet-rule': 'Holds for 2 to 5 moves',
  'fast-rule': 'Two cells a move',
  'slow-rule': 'One cell a move',
};

export type BrickStrings = typeof en;
