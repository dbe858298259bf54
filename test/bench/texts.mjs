// One maze in each of the text formats. A writer takes rows of `#` and `.`.

const respell = (rows, wall, open) =>
  rows.map((row) => row.replaceAll('.', open).replaceAll('#', wall));

const separated = (rows) => respell(rows, '1,', '0,').map((row) => row.slice(0, -1));

function thinWalls(row, y) {
  const [post, wall] = y % 2 ? ['|', '  '] : ['+', '--'];
  const draw = (cell, x) => (x % 2 ? (cell === '#' ? wall : '  ') : cell === '#' ? post : ' ');
  return Array.from(row, draw).join('');
}

/** For a cell, the bits of the walls to its north, east, south and west. */
function wallsRound(rows, x, y) {
  const sides = [rows[y - 1]?.[x], rows[y][x + 1], rows[y + 1]?.[x], rows[y][x - 1]];
  return sides.reduce((bits, cell, side) => bits + ((cell === '#') << side), 0);
}

/** A line for every second row from `first`, with a symbol for every second cell. */
function everyOther(rows, first, symbols) {
  const places = (length) =>
    Array.from({ length: (length + 1 - first) >> 1 }, (_, at) => first + 2 * at);
  const columns = places(rows[0].length);
  return places(rows.length)
    .map((y) => columns.map((x) => symbols[wallsRound(rows, x, y)]).join(''))
    .join('\n');
}

export const writers = {
  characters: (rows) => rows.join('\n'),
  'double-width blocks': (rows) => respell(rows, '██', '  ').join('\n'),
  'exercise save': (rows) =>
    [`${rows[0].length}x${rows.length}`, ...respell(rows, 'w', ' ')].join('\n'),
  'thin walls': (rows) => rows.map(thinWalls).join('\n'),
  'Moving AI': (rows) =>
    [
      'type octile',
      `height ${rows.length}`,
      `width ${rows[0].length}`,
      'map',
      ...respell(rows, '@', '.'),
    ].join('\n'),
  CSV: (rows) => separated(rows).join('\n'),
  'Python list': (rows) => `maze = [\n[${separated(rows).join('],\n[')}]]`,
  'hexadecimal walls': (rows) => everyOther(rows, 1, '0123456789ABCDEF'),
  'box drawing': (rows) => everyOther(rows, 0, ' ╵╶└╷│┌├╴┘─┴┐┤┬┼'),
  JSON: (rows) => `[[${separated(rows).join('],\n[')}]]`,
};
