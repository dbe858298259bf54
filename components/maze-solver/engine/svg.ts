import type { Maze } from './maze.js';

/** Each run of walls in a row, as a line through the middle of its cells. */
function wallLines({ grid: { width, height, stride, walls } }: Maze): string {
  return Array.from({ length: height }, (_, row) => {
    const first = (row + 1) * stride + 1;
    const runs = [];
    for (let column = 0; column < width; column++) {
      const from = column;
      while (column < width && walls[first + column]) column++;
      if (column > from) runs.push(`M${from} ${row + 0.5}H${column}`);
    }
    return runs.join('');
  }).join('');
}

/** A standalone picture of a maze, with a route through `cells` if they are given. */
export function mazeToSvg(maze: Maze, cells: Iterable<number> = []): string {
  const { width, height, grid } = maze;
  const centre = (cell: number) =>
    `${(cell % grid.stride) - 0.5} ${Math.floor(cell / grid.stride) - 0.5}`;
  const [start, end] = [maze.startPoint, maze.endPoint].map((point) => centre(grid.cellAt(point)));
  const route = Array.from(cells, centre).join(' ');
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    `<path d="${wallLines(maze)}" stroke="#27323f" shape-rendering="crispEdges"/>`,
    `<g fill="none" stroke-linecap="round" stroke-linejoin="round">`,
    route && `<path d="M${route}" stroke="#d9480f" stroke-width=".35"/>`,
    `<path d="M${start}h0" stroke="#1c8049" stroke-width=".8"/>`,
    `<path d="M${end}h0" stroke="#b3235c" stroke-width=".7" stroke-linecap="square"/>`,
    `</g></svg>\n`,
  ].join('');
}
