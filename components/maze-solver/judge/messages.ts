import { fill, type Phrase } from '../../common/engine/template.js';
import { searchFindings } from './outcome.js';

const findingMessages = {
  ...searchFindings,
  'not-a-route': 'The answer is {value}, not an array of directions.',
  'not-a-direction': 'Move {move} is {value}, which is not a direction.',
  blocked: 'Move {move} ({value}) runs into the wall at ({x}, {y}).',
  'left-maze': 'Move {move} ({value}) leaves the maze at ({x}, {y}).',
  loop: 'Move {move} ({value}) returns to ({x}, {y}), where the route has already been.',
  'end-passed': 'The route crosses the end and stops at ({x}, {y}).',
  threw: 'The solution failed: {error}',
  'threw-at': 'The solution failed on line {line}: {error}',
  'no-function': 'The solution has no function named solveMaze.',
  'bad-import':
    'Line {line} imports “{name}”. Only direction.js, point.js and maze.js can be imported.',
  timeout: 'No answer within {limit} ms. Is there an endless loop?',
};

const caseNames = {
  'case-plain': 'Plain maze',
  'case-backward': 'Backward',
  'case-loops': 'Loops',
  'case-room': 'Open room',
  'case-pillars': 'Pillars',
  'case-oblong': 'Oblong',
  'case-borderless': 'No border',
  'case-rings': 'Rings',
  'case-same': 'Start is the end',
  'case-step': 'One step',
  'case-sealed': 'No route',
  'case-corridor': 'Corridor',
  'case-large': 'Large maze',
  'case-own': 'Maze {number}',
};

export const judgeMessages = {
  ...findingMessages,
  ...caseNames,
  'case-name': '{name} {width}×{height}',
};

/** What an attempt came to, not yet put into a language. */
export type Finding = Phrase<keyof typeof findingMessages>;
export type CaseKind = keyof typeof caseNames;

/** Puts one of the judge's phrases into a language. */
export type Say = (phrase: Phrase<keyof typeof judgeMessages>) => string;

export const inEnglish: Say = ({ code, params }) => fill(judgeMessages[code], params);
