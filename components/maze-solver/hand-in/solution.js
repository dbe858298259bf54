/**
 * Finds a shortest route by breadth-first search: cells are visited in order of their distance from
 * the start, so the first route to reach the end cannot be beaten.
 *
 * @returns {string[]} The arrows from start to end, or none if there is no way through.
 */
export function solveMaze(maze) {
  const start = maze.startPoint;
  const end = maze.endPoint;
  const Point = start.constructor;

  // `up` is a method that adds 1 to y in the statement, and a getter that takes 1 in the starter.
  const origin = new Point(0, 0);
  const upward = (typeof origin.up === 'function' ? origin.up() : origin.up).y;
  const moves = [
    { arrow: '←', dx: -1, dy: 0 },
    { arrow: '↑', dx: 0, dy: upward },
    { arrow: '→', dx: 1, dy: 0 },
    { arrow: '↓', dx: 0, dy: -upward },
  ];

  const seen = new Set([keyOf(start)]);
  const queue = [{ point: start, arrow: null, previous: null }];
  // The loop also takes in the steps that are pushed while it runs.
  for (const step of queue) {
    if (step.point.equals(end)) return arrowsTo(step);
    for (const { arrow, dx, dy } of moves) {
      const point = new Point(step.point.x + dx, step.point.y + dy);
      if (seen.has(keyOf(point)) || maze.isBlocked(point)) continue;
      seen.add(keyOf(point));
      queue.push({ point, arrow, previous: step });
    }
  }
  return [];
}

function keyOf(point) {
  return `${point.x},${point.y}`;
}

function arrowsTo(lastStep) {
  const arrows = [];
  for (let step = lastStep; step.previous; step = step.previous) arrows.push(step.arrow);
  return arrows.reverse();
}
