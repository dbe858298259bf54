import { WALL, type Cells } from './floor-plan.js';

/** The share of the border that an outer wall covers, whatever doors it has. */
const LEAST_OUTER_WALL = 0.7;

/** The cells of the border, clockwise from the top-left corner. */
export function borderOf({ width, height }: Cells): number[] {
  const last = width * height - 1;
  const half: number[] = [];
  for (let x = 0; x < width - 1; x++) half.push(x);
  for (let y = 0; y < height - 1; y++) half.push(y * width + width - 1);
  return [...half, ...half.map((cell) => last - cell)];
}

/** The first cell of each run of open border cells, all in reading order. */
export function openingsOf(plan: Cells): number[] {
  const border = borderOf(plan);
  const isWall = (cell: number) => plan.cells[cell] === WALL;
  const firstWall = border.findIndex(isWall);
  if (firstWall < 0) return [0];
  // A maze that is one cell wide has each cell twice in its border.
  const openings = new Set<number>();
  let first = Infinity;
  for (const cell of [...border.slice(firstWall), ...border.slice(0, firstWall + 1)]) {
    if (isWall(cell) && first < Infinity) openings.add(first);
    first = isWall(cell) ? Infinity : Math.min(first, cell);
  }
  return [...openings].sort((one, other) => one - other);
}

export function isWalledRound(plan: Cells): boolean {
  const border = borderOf(plan);
  const walls = border.filter((cell) => plan.cells[cell] === WALL);
  return walls.length > LEAST_OUTER_WALL * border.length;
}
