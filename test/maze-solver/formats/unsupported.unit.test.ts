import { itReads, itRefuses } from './reading.js';

describe('formats that are not read', () => {
  const unread = (source, format) => [source, 'unread-format', { format }];
  const list = (source) => [...unread(source, 'maze = [...]'), { wall: '#1' }];
  itRefuses({
    'a binary .maz': unread(new Uint8Array(256).fill(9), '.maz'),
    'a list of walls': unread('0 0 0 1 1 1\n0 1 1 0 0 1\n0 2 1 0 1 1\n', 'X Y N E S W'),
    SVG: unread('<?xml version="1.0"?>\n<svg></svg>', 'SVG'),
    'a web page': unread('<!DOCTYPE html><svg></svg>', 'HTML'),
    'a table of wall bits': ['9,5,3\n10,13,6\n', 'wall-table'],
    'a table with a column for each wall': ['  cell  ,E,W,N,S\n"(1, 1)",1,0,0,1\n', 'wall-table'],
    'box drawing': ['┌─┐\n└─┘', 'box-drawing', { line: 1, column: 1 }],
    'box drawing that wall does not name': ['│S E│', 'box-drawing', {}, { wall: '#' }],
    'a Python list': list(`maze = [\n  ['#', 'S', '#'],\n  ['#', 'E', '#'],\n]`),
    'a JavaScript list': list('const maze = [\n  [1, 0, 1],\n  [1, 0, 1]\n];'),
    'a list on one line': list('maze = [[True, False], [False, False]]'),
    'a list with comments, whose rows pass for a title': [
      'maze = [\n  [1, 0, 1], # top\n  [1, 0, 1], # foot\n]',
      'unclear-ends',
      {},
      { wall: '1' },
    ],
    'a list of strings': list('maze = [\n    "#S#",\n    "#E#",\n]'),
    'a Java array': list('int[][] maze = {\n  {1, 0, 1},\n  {1, 0, 1}\n};'),
    'a picture as text': [new TextEncoder().encode('GIF89a'), 'picture-not-text'],
    'other binary data': [Uint8Array.of(80, 75, 3, 4, 0), 'not-text'],
  });
  itReads({
    'a drawing with a list in its notes': ['#S#\n#E#\n\nroute = [(1, 1), (1, 0)]', '#S#/#E#'],
    'a table whose walls are brackets': ['[],S,[]\n[],E,[]', '#S#/#E#', { wall: '[]' }],
    'a grid six cells wide': ['1 0 1 1 1 1\n1 0 0 0 0 1\n1 1 1 1 0 1\n', '#S####/#....#/####E#'],
  });
});
