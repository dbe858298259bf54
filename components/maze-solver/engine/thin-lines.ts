import type { Coordinates } from './point.js';
import type { Grid } from './grid.js';

/** In cells. */
export const LINE_WIDTH = 0.22;

/** Calls `onRun` with the first and last index of each run that `holds` accepts. */
export function forEachRun(
  from: number,
  to: number,
  holds: (index: number) => unknown,
  onRun: (first: number, last: number) => void,
): void {
  for (let index = from; index < to; index++) {
    const first = index;
    while (index < to && holds(index)) index++;
    if (index > first) onRun(first, index - 1);
  }
}

/**
 * Any maze's walls as SVG path data, with the middle of the top-left cell at 0,0. `lines` joins
 * the middles of neighbouring walls, and goes round a thick wall, whose inside is in `solids`.
 * `from` and `to` are columns and rows.
 */
export function thinLines(
  { width, height, stride, walls }: Grid,
  from: Coordinates = { x: 0, y: 0 },
  to: Coordinates = { x: width, y: height },
) {
  const isWall = (x: number, y: number) =>
    x >= 0 && y >= 0 && x < width && y < height && walls[(y + 1) * stride + x + 1];
  const isSolid = (x: number, y: number) =>
    isWall(x, y) && isWall(x + 1, y) && isWall(x, y + 1) && isWall(x + 1, y + 1);
  let [lines, solids] = ['', ''];
  for (let y = from.y - 1; y < to.y; y++) {
    const joins = (x: number) =>
      isWall(x, y) && isWall(x + 1, y) && !(isSolid(x, y) && isSolid(x, y - 1));
    const isAlone = (x: number) =>
      isWall(x, y) &&
      !isWall(x - 1, y) &&
      !isWall(x + 1, y) &&
      !isWall(x, y - 1) &&
      !isWall(x, y + 1);
    forEachRun(from.x - 1, to.x, joins, (first, last) => (lines += `M${first} ${y}H${last + 1}`));
    forEachRun(from.x, to.x, isAlone, (x) => (lines += `M${x - 0.1} ${y}h.2v.1h-.2v-.2h.2`));
    forEachRun(
      from.x - 1,
      to.x,
      (x) => isSolid(x, y),
      (first, last) => (solids += `M${first} ${y}H${last + 1}v1H${first}z`),
    );
  }
  for (let x = from.x; x < to.x; x++) {
    const joins = (y: number) =>
      isWall(x, y) && isWall(x, y + 1) && !(isSolid(x, y) && isSolid(x - 1, y));
    forEachRun(from.y - 1, to.y, joins, (first, last) => (lines += `M${x} ${first}V${last + 1}`));
  }
  return { lines, solids };
}
