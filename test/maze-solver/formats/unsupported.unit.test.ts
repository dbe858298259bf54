import { itReads, itRefuses } from './reading.js';

const bytes = (text) => Uint8Array.from(text, (symbol) => symbol.charCodeAt(0));

describe('formats that are not read', () => {
  const unread = (source, format) => [source, 'unread-format', { format }];
  itRefuses({
    'a web page': unread('<!DOCTYPE html><svg></svg>', 'HTML'),
    'an Excel workbook': [bytes('PK\x03\x04\0xl/workbook.xml'), 'workbook'],
    'an OpenDocument workbook': [
      bytes('PK\x03\x04\0vnd.oasis.opendocument.spreadsheet'),
      'workbook',
    ],
    'another archive': unread(bytes('PK\x03\x04\0maze.txt'), 'ZIP'),
    PDF: unread(bytes('%PDF-1.7\n'), 'PDF'),
    'box drawing that wall does not name': ['│S E│', 'box-drawing', {}, { wall: '#' }],
    'a picture as text': [bytes('GIF89a'), 'picture-not-text'],
    'an SVG as text': ['<?xml version="1.0"?>\n<svg></svg>', 'picture-not-text'],
    'other binary data': [Uint8Array.of(1, 2, 3, 4, 0), 'not-text'],
  });
  itReads({
    'a grid six cells wide': ['1 0 1 1 1 1\n1 0 0 0 0 1\n1 1 1 1 0 1\n', '#S####/#....#/####E#'],
  });
});
