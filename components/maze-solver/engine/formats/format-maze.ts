import type { Maze } from '../maze.js';

const [OPEN, WALL, START, END, START_AND_END, LINE_END] = Array.from('.#SE&\n', (symbol) =>
  symbol.charCodeAt(0),
);

/** The stored format: a line of `#`, `.`, `S`, `E` and `&` for each row, top row first. */
export function formatMaze({ width, height, grid, startPoint, endPoint }: Maze): string {
  const { stride, walls } = grid;
  const codes = new Uint8Array((width + 1) * height);
  for (let row = 0, index = 0; row < height; row++) {
    const first = (row + 1) * stride + 1;
    for (let cell = first; cell < first + width; cell++) codes[index++] = walls[cell] ? WALL : OPEN;
    codes[index++] = LINE_END;
  }
  const [start, end] = [startPoint, endPoint].map(({ x, y }) => (height - 1 - y) * (width + 1) + x);
  codes[start] = START;
  codes[end] = start === end ? START_AND_END : END;
  return new TextDecoder().decode(codes);
}
