import { MAX_SIDE, Maze } from '../engine/maze.js';

const [OPEN, WALL, START, END, START_AND_END] = Array.from('.#SE&', (symbol) =>
  symbol.charCodeAt(0),
);

/** The stored format: a line of `#`, `.`, `S`, `E` and `&` for each row, top row first. */
export function formatMaze({ width, height, grid, startPoint, endPoint }: Maze): string {
  const [start, end] = [startPoint, endPoint].map((point) => grid.cellAt(point));
  const codes = new Array<number>(width);
  let text = '';
  for (let row = 1; row <= height; row++) {
    for (let x = 0, cell = row * grid.stride + 1; x < width; x++, cell++) {
      if (cell === end) codes[x] = cell === start ? START_AND_END : END;
      else codes[x] = cell === start ? START : grid.walls[cell] ? WALL : OPEN;
    }
    text += `${String.fromCharCode(...codes)}\n`;
  }
  return text;
}

/** The rows of a text in a page, without the indent of the markup around it. */
function rowsIn(text: string, inline: boolean): string[] {
  if (inline && !/\s/.test(text)) return text.split('/', MAX_SIDE + 1);
  const lines = text
    .replace(/^\s*\n/, '')
    .trimEnd()
    .split('\n', MAX_SIDE + 1);
  // One space would be an open column.
  const indent = /^(\t+| {2,})?/.exec(lines[0])?.[0] ?? '';
  return lines.map((line) => (line.startsWith(indent) ? line.slice(indent.length) : ''));
}

/**
 * Reads the stored format alone, so that a page which has no other need not fetch the readers.
 * With `inline`, `/` may part the rows. Any other text gives `undefined`.
 */
export function readStoredMaze(text: string, inline: boolean): Maze | undefined {
  const rows = rowsIn(text, inline);
  const width = rows[0].length;
  const height = rows.length;
  const symbols = rows.join('');
  const isWhole = rows.every((row) => row.length === width) && Math.max(width, height) <= MAX_SIDE;
  const markers = symbols.replace(/[#.]+/g, '');
  if (!isWhole || !['SE', 'ES', '&'].includes(markers)) return undefined;
  const walls = new Uint8Array(symbols.length);
  for (let cell = 0; cell < walls.length; cell++) {
    if (symbols.charCodeAt(cell) === WALL) walls[cell] = 1;
  }
  const [start, end] = [/[S&]/, /[E&]/].map((marker) => {
    const cell = symbols.search(marker);
    return { x: cell % width, y: height - 1 - Math.floor(cell / width) };
  });
  return Maze.fromCells(width, height, walls, start, end);
}
