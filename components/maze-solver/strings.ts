import { downloadMessages } from '../common/download.js';
import { settingMessages } from '../common/engine/settings.js';
import { textMessages } from '../common/engine/text.js';
import { playbackStrings } from '../common/playback/strings.js';
import { findingMessages } from './engine/attempt.js';
import { caseNames } from './engine/cases.js';
import { formatMessages } from './engine/formats/index.js';
import { mazeMessages } from './engine/messages.js';
import { sandboxMessages } from './sandbox/frame.js';
import { inputMessages } from './settings.js';

export const en = {
  ...downloadMessages,
  ...settingMessages,
  ...textMessages,
  ...playbackStrings,
  ...mazeMessages,
  ...formatMessages,
  ...inputMessages,
  ...sandboxMessages,
  ...findingMessages,
  ...caseNames,
  board: 'Maze, {width} by {height}',
  working: 'Working…',
  generate: 'Generate',
  solve: 'Solve',
  algorithm: 'Algorithm',
  bfs: 'Breadth-first',
  dfs: 'Depth-first',
  astar: 'A*',
  greedy: 'Greedy',
  bidirectional: 'Bidirectional',
  'wall-follower': 'Wall follower',
  mode: 'Mode',
  'mode-view': 'View',
  'mode-edit': 'Edit',
  'mode-play': 'Walk',
  'help-view': 'Zoom with + and −, Ctrl+wheel or a pinch. Pan by dragging or with the arrow keys.',
  'help-edit':
    'Drag to draw or erase walls, or to move the start and end. Keys: arrows, Space, S and E.',
  'help-play': 'Walk to the flag with the arrow keys, or swipe.',
  'zoom-in': 'Zoom in',
  'zoom-out': 'Zoom out',
  'zoom-fit': 'Show the whole maze',
  undo: 'Undo',
  redo: 'Redo',
  open: 'Open a file',
  restart: 'Start again',
  'save-text': 'Save text',
  'save-svg': 'Save SVG',
  start: 'Start',
  end: 'End',
  wall: 'Wall',
  floor: 'Open',
  visited: 'Visited',
  frontier: 'Frontier',
  probes: 'Probes',
  route: 'Route',
  moves: 'Moves',
  shortest: 'Shortest',
  dialect: 'Dialect',
  cell: '({x}, {y}): {content}',
  ways: 'At ({x}, {y}). Open: {ways}.',
  '←': 'Left',
  '↑': 'Up',
  '→': 'Right',
  '↓': 'Down',
  key: 'The bomb’s key',
  copy: 'Copy',
  unlisted: 'Uses members that the statement does not allow: {members}',
  console: 'Console',
  run: 'Run',
  grade: 'Grade',
  mark: 'Passed {passed} of {total} core cases.',
  core: 'Core cases',
  extra: 'Extra cases, not in the mark',
  'case-name': '{name} {width}×{height}',
  result: 'Result',
  passed: 'Passed',
  failed: 'Failed',
  'own-maze': 'Back to the page’s maze',
};

export type MazeStrings = typeof en;
