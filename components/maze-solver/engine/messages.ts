import { errorsFrom } from '../../common/engine/errors.js';

export const mazeMessages = {
  'cell-count': 'A {width}×{height} maze needs {expected} cells, not {count}.',
  'not-a-point': '{name} must be two whole numbers, “x,y”, not “{value}”.',
  'point-outside': '{name} ({x}, {y}) is outside the {width}×{height} maze.',
  'point-on-wall': '{name} ({x}, {y}) is on a wall. Points count from the bottom left.',
  'not-a-maze': 'A maze must be text or a Maze, not “{value}”.',
};

export const mazeError = errorsFrom(mazeMessages);
