// A maze of rooms, written as each room's walls or in box drawing.

/** For each room, from the top left, whether it has a wall to the N, E, S and W. */
export function roomsOf(maze) {
  const [across, down] = [maze.width >> 1, maze.height >> 1];
  return Array.from({ length: down }, (_, row) =>
    Array.from({ length: across }, (_, column) => {
      const [x, y] = [2 * column + 1, maze.height - 2 - 2 * row];
      const sides = [
        [0, 1],
        [1, 0],
        [0, -1],
        [-1, 0],
      ];
      return sides.map(([dx, dy]) => +maze.isBlocked({ x: x + dx, y: y + dy }));
    }),
  );
}

export const bitsOf = (walls) => walls.reduce((sum, wall, side) => sum + (wall << side), 0);
const eachRoom = (rooms, write) =>
  rooms.flatMap((row, y) => row.map((walls, x) => write(walls, x, y))).join('\n');

export const TABLES = {
  hexadecimal: (rooms) =>
    rooms.map((row) => row.map((walls) => bitsOf(walls).toString(16)).join('')).join('\n'),
  numbers: (rooms) => `Cellar\n${rooms.map((row) => row.map(bitsOf).join(';')).join('\n')}`,
  pyamaze: (rooms) =>
    '  cell  ,E,W,N,S\n' +
    eachRoom(
      rooms,
      ([n, e, s, w], x, y) => `"(${y + 1}, ${x + 1})",${[e, w, n, s].map((wall) => 1 - wall)}`,
    ),
  mms: (rooms) => eachRoom(rooms.toReversed(), (walls, x, y) => `${x} ${y} ${walls.join(' ')}`),
};

/** Box drawing, with a post every `across` columns and `down` lines. */
export function boxDrawing(maze, across, down) {
  const wallAt = (x, y) => Number(maze.contains({ x, y }) && maze.isBlocked({ x, y }));
  const post = (x, y) =>
    '·╵╶└╷│┌├╴┘─┴┐┤┬┼'[
      bitsOf([wallAt(x, y + 1), wallAt(x + 1, y), wallAt(x, y - 1), wallAt(x - 1, y)])
    ].replace('·', ' ');
  const lines = [];
  for (let y = maze.height - 1; y >= 0; y--) {
    const symbols = Array.from({ length: maze.width }, (_, x) => {
      if (x % 2) return (y % 2 === 0 && wallAt(x, y) ? '─' : ' ').repeat(across - 1);
      return y % 2 ? ' │'[wallAt(x, y)] : post(x, y);
    });
    lines.push(...Array(y % 2 ? down - 1 : 1).fill(symbols.join('')));
  }
  return lines.join('\n');
}
