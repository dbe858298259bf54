import { errorsFrom, excerpt } from '../common/engine/errors.js';
import { choiceSetting, isBlank, numberSetting, type Setting } from '../common/engine/settings.js';
import { DIALECTS } from './engine/dialect.js';
import { generatorSettings } from './engine/generators/index.js';
import { isMaze, type Maze } from './engine/maze.js';
import { readOptionalPoint } from './engine/point-setting.js';
import { ALGORITHMS } from './engine/search/index.js';

export const MODES = ['view', 'edit', 'play'] as const;
export type Mode = (typeof MODES)[number];

export const inputMessages = { 'not-a-maze': 'A maze must be text or a Maze, not “{value}”.' };

export function readMazeInput(given: unknown): string | Maze {
  if (typeof given === 'string' || isMaze(given)) return given;
  throw errorsFrom(inputMessages)('not-a-maze', { value: excerpt(given) });
}

const pointSetting =
  (name: string): Setting<string | undefined> =>
  (given) =>
    readOptionalPoint(name, given)?.toString();

export const mazeSettings = {
  ...generatorSettings,
  maze: (given: unknown) => (isBlank(given) ? undefined : readMazeInput(given)),
  start: pointSetting('start'),
  end: pointSetting('end'),
  algorithm: choiceSetting('algorithm', ALGORITHMS),
  mode: choiceSetting('mode', MODES),
  dialect: choiceSetting('dialect', ['auto', ...DIALECTS]),
  timeLimit: numberSetting('time-limit', { min: 1, max: 600_000, fallback: 2000 }),
};
