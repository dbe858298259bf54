import { featureMessages } from '../../common/features.js';
import { settingWords, type Translate } from '../../common/language.js';
import {
  downloadMessages,
  playbackSettingWords,
  settingMessages,
  textMessages,
} from '../../common/translations/en.js';
import { mazeMessages } from '../engine/messages.js';
import { formatMessages } from '../formats/messages.js';
import { judgeMessages } from '../judge/messages.js';
import { sandboxMessages } from '../../common/sandbox/policy.js';
import { firstStrings } from './en-first.js';

export const en = {
  ...firstStrings,
  ...downloadMessages,
  ...settingMessages,
  ...textMessages,
  ...mazeMessages,
  ...formatMessages,
  ...featureMessages,
  ...sandboxMessages,
  ...judgeMessages,
  ...playbackSettingWords,
  ...settingWords(
    'cols',
    'rows',
    'generator',
    'braid',
    'start',
    'end',
    'algorithm',
    'mode',
    'dialect',
    'time-limit',
    'look',
    'overlay',
    'at',
    'follow',
    'fog',
  ),
  'no-leader':
    '{name} needs the id of another maze-solver that does not follow this one, not “{id}”.',
  'not-generated': 'Only the making of a generated maze can be replayed.',
  undo: 'Undo',
  redo: 'Redo',
  open: 'Open a file',
  time: 'Time',
  rating: '{stars} of 3 stars',
  'next-maze': 'Next maze',
  restart: 'Start again',
  start: 'Start',
  end: 'End',
  wall: 'Wall',
  floor: 'Open',
  probes: 'Probes',
  moves: 'Moves',
  dialect: 'Dialect',
  cell: '({x}, {y}): {content}',
  ways: 'At ({x}, {y}). Open: {ways}.',
  '←': 'Left',
  '↑': 'Up',
  '→': 'Right',
  '↓': 'Down',
  unlisted: 'Uses members that the statement does not allow: {members}',
  console: 'Console',
  mark: 'Passed {passed} of {total} core cases.',
  score: 'Mark: {score} of {max}.',
  'graded-code': 'The code that was graded',
  'mark-outdated': 'Out of date: this mark is for earlier code. Grade again.',
  'run-outdated': 'The code has changed since this run.',
  'find-small': 'Find a small maze that it fails',
  'no-small-failure': 'No small maze shows the fault. Pick a failed case to replay it.',
  core: 'Core cases',
  extra: 'Extra cases, not in the mark',
  result: 'Result',
  'own-maze': 'Back to the page’s maze',
};

export type MazeStrings = typeof en;
export type MazeTranslate = Translate<MazeStrings>;
