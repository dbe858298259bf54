// Solutions as students write them, right and wrong.

export const statementBfs = `import { Direction } from './scripts/direction.js';
export function solveMaze(maze) {
  const queue = [[maze.startPoint, []]];
  const seen = new Set([JSON.stringify(maze.startPoint)]);
  for (const [p, path] of queue) {
    if (p.equals(maze.endPoint)) return path;
    const ways = [[Direction.UP, p.up()], [Direction.DOWN, p.down()], [Direction.LEFT, p.left()], [Direction.RIGHT, p.right()]];
    for (const [way, next] of ways) {
      if (p.isBlocked(next) || seen.has(JSON.stringify(next))) continue;
      seen.add(JSON.stringify(next));
      queue.push([next, [...path, way]]);
    }
  }
  return null;
}`;

export const mutatingDfs = `function solveMaze(maze) {
  const p = maze.startPoint;
  seen = {};
  const route = [];
  function enter(way) {
    if (maze.isBlocked(p) || seen[p.x + ',' + p.y]) return false;
    seen[p.x + ',' + p.y] = true;
    if (way) route.push(way);
    if (p.equals(maze.endPoint)) return true;
    p.right(); if (enter(Direction.RIGHT)) return true; p.left();
    p.down(); if (enter(Direction.DOWN)) return true; p.up();
    p.left(); if (enter(Direction.LEFT)) return true; p.right();
    p.up(); if (enter(Direction.UP)) return true; p.down();
    route.pop();
    return false;
  }
  return enter() ? route : [];
}`;

export const starterRecursive = `import Direction from './script/direction.js';
import * as points from './point.js';
export const solveMaze = async (maze) => {
  const seen = new Set();
  const from = (p, path) => {
    if (!p.inBounds(maze.width, maze.height) || maze.isBlocked(p) || seen.has(p.y * maze.width + p.x)) return;
    if (p.equals(maze.endPoint) && p instanceof points.Point) return path;
    seen.add(p.y * maze.width + p.x);
    return from(p.down, [...path, Direction.DOWN]) ?? from(p.right, [...path, Direction.RIGHT])
      ?? from(p.up, [...path, Direction.UP]) ?? from(p.left, [...path, Direction.LEFT]);
  };
  return from(maze.startPoint, []);
};`;

/** It names no neighbour, so its source does not tell its dialect. */
export const byCoordinates = (up) => `function solveMaze(maze) {
  const queue = [[maze.startPoint, []]];
  const seen = new Set();
  for (const [p, path] of queue) {
    if (maze.isBlocked(p) || seen.has(p.x + ',' + p.y)) continue;
    seen.add(p.x + ',' + p.y);
    if (p.equals(maze.endPoint)) return path;
    for (const [way, dx, dy] of [['↑', 0, ${up}], ['↓', 0, ${-up}], ['←', -1, 0], ['→', 1, 0]]) {
      queue.push([new Point(p.x + dx, p.y + dy), [...path, way]]);
    }
  }
  return [];
}`;

export const swapsXAndY = byCoordinates(1).replace(
  'maze.isBlocked(p)',
  'maze.isBlocked(new Point(p.y, p.x))',
);

/** It only avoids turning straight back, which is enough where there are no loops. */
export const noVisitedSet = `function solveMaze(maze) {
  const from = (p, previous) => {
    if (maze.isBlocked(p)) return;
    if (p.equals(maze.endPoint)) return [];
    for (const [way, next] of [['←', p.left()], ['↑', p.up()], ['→', p.right()], ['↓', p.down()]]) {
      const rest = !next.equals(previous) && from(next, p);
      if (rest) return [way, ...rest];
    }
  };
  return from(maze.startPoint, maze.startPoint);
}`;

export const wallFollower = `function solveMaze(maze) {
  const ways = ['←', '↑', '→', '↓'];
  let trail = [maze.startPoint], route = [], facing = 0;
  for (let step = 0; step < 5000 && !trail.at(-1).equals(maze.endPoint); step++) {
    const p = trail.at(-1), around = [p.left(), p.up(), p.right(), p.down()];
    facing = [3, 0, 1, 2].map((turn) => (facing + turn) % 4).find((way) => !maze.isBlocked(around[way]));
    const earlier = trail.findIndex((old) => old.equals(around[facing]));
    if (earlier < 0) trail.push(around[facing]), route.push(ways[facing]);
    else trail.length = earlier + 1, route.length = earlier;
  }
  return route;
}`;

export const returning = (code) => `function solveMaze(maze) { return ${code}; }`;
