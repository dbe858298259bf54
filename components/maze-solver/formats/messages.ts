import { errorsFrom } from '../../common/engine/errors.js';

export const formatMessages = {
  'no-maze-found': 'No maze was found in the file.',
  'maze-too-large': 'A maze may have at most {limit}×{limit} cells.',
  'size-mismatch': 'The maze is not of the size that line {line} gives ({size}).',
  'unknown-symbol':
    'Unknown symbol “{symbol}” at line {line}, column {column}. The symbols are {symbols}. Set wall to those that are walls.',
  'unknown-json-cell':
    'Unknown symbol “{symbol}” at row {row}, column {column}. The symbols are {symbols}. Set wall to those that are walls.',
  'broken-thin-wall': 'The pattern of the walls is broken at line {line}, column {column}.',
  'unclear-line': 'Line {line} may or may not be a row of the maze. Remove it, or fill it in.',
  'unclear-spaces':
    'The spaces in line {line} may be open cells or separators. Write open cells as dots.',
  'unclear-ends':
    'The start and end are not clear (start markers: {starts}, end markers: {ends}, openings: {openings}, symbols: {symbols}). Mark one S and one E, or set start and end.',
  'zero-is-wall': 'This maze seems to use 0 for its walls. Set wall="0" if so, or else wall="1".',
  'unread-format': 'The {format} format is not supported.',
  'wall-table': 'Tables of each cell’s walls are not supported.',
  'box-drawing': 'Box-drawing characters (line {line}, column {column}) are not supported.',
  'picture-not-text': 'The file is a picture, not text. Open it in maze-solver.',
  'bad-picture': 'The picture is damaged and cannot be read.',
};

export const formatError = errorsFrom(formatMessages);
