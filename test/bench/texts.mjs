// One maze in each of the text formats. A writer takes rows of `#` and `.`.

const respell = (rows, wall, open) =>
  rows.map((row) => row.replaceAll('.', open).replaceAll('#', wall));

const separated = (rows) => respell(rows, '1,', '0,').map((row) => row.slice(0, -1));

function thinWalls(row, y) {
  const [post, wall] = y % 2 ? ['|', '  '] : ['+', '--'];
  const draw = (cell, x) => (x % 2 ? (cell === '#' ? wall : '  ') : cell === '#' ? post : ' ');
  return Array.from(row, draw).join('');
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
  JSON: (rows) => `[[${separated(rows).join('],\n[')}]]`,
};
