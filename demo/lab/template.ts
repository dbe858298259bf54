export const TEMPLATE = `import { Direction } from './scripts/direction.js';

// Return the directions from maze.startPoint to
// maze.endPoint. This try stops at the first dead
// end. Run it, watch it, then teach it to go back.
export function solveMaze(maze) {
  const route = [];
  const seen = [];
  let here = maze.startPoint;

  while (!here.equals(maze.endPoint)) {
    seen.push(here);
    const step = [
      [Direction.RIGHT, here.right()],
      [Direction.DOWN, here.down()],
      [Direction.LEFT, here.left()],
      [Direction.UP, here.up()],
    ].find(([, next]) =>
      !maze.isBlocked(next) &&
      !seen.some((old) => old.equals(next)));

    if (!step) break;
    route.push(step[0]);
    here = step[1];
  }
  return route;
}
`;
