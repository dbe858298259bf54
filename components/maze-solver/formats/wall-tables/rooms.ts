// What every table of walls is read into: a number for each room, with a bit for each of its walls.
import { finish } from '../../../common/engine/task.js';
import { pointOf } from '../ends.js';
import { nearest } from '../flood.js';
import { OPEN, WALL, type Cells, type Ends, type FloorPlan } from '../floor-plan.js';
import { checkSides } from '../limits.js';
import { formatError } from '../messages.js';

export const NORTH = 1;
export const EAST = 2;
export const SOUTH = 4;
export const WEST = 8;
export const ALL_WALLS = NORTH | EAST | SOUTH | WEST;
export const MISSING = 255;

const MOST_DOORS_IN_A_SIDE = 2;

/** Rooms by row, from the top. All rows are of one length. */
export type Rooms = readonly Uint8Array[];

/** A room's column and row, from 0 at the top left. */
export type Room = readonly [x: number, y: number];

export const roomError = ([x, y]: Room) => formatError('wall-table', { row: y + 1, column: x + 1 });

export function checkRoomCount(across: number, down: number): void {
  checkSides(2 * across + 1, 2 * down + 1);
}

/** True if the rooms along one side of the table have their outer wall, but for a door or two. */
export function isSideWalled(rooms: Rooms, side: number): boolean {
  const along =
    side & (NORTH | SOUTH)
      ? Array.from(rooms[side === NORTH ? 0 : rooms.length - 1])
      : rooms.map((row) => row[side === WEST ? 0 : row.length - 1]);
  const doors = along.filter((room) => !(room & side)).length;
  return doors <= Math.min(MOST_DOORS_IN_A_SIDE, Math.ceil(along.length / 2));
}

/** The first room that is missing, or that disagrees with its neighbour about a wall. */
export function faultyRoom(rooms: Rooms): Room | undefined {
  const across = rooms[0].length;
  for (const [y, row] of rooms.entries()) {
    for (let x = 0; x < across; x++) {
      const room = row[x];
      const fitsWest = !x || !(room & WEST) === !(row[x - 1] & EAST);
      const fitsNorth = !y || !(room & NORTH) === !(rooms[y - 1][x] & SOUTH);
      if (room > ALL_WALLS || !fitsWest || !fitsNorth) return [x, y];
    }
  }
  // A side with no wall is where a file has been cut short.
  if (!isSideWalled(rooms, SOUTH)) return [0, rooms.length];
  if (!isSideWalled(rooms, EAST)) return [across, 0];
  return isSideWalled(rooms, NORTH) && isSideWalled(rooms, WEST) ? undefined : [0, 0];
}

export const cellOfRoom = ({ width }: Cells, [x, y]: Room) => (2 * y + 1) * width + 2 * x + 1;

function cellsOf(rooms: Rooms): Cells {
  const [width, height] = [2 * rooms[0].length + 1, 2 * rooms.length + 1];
  const cells = new Uint8Array(width * height).fill(WALL);
  rooms.forEach((row, y) => {
    for (let x = 0, cell = (2 * y + 1) * width + 1; x < row.length; x++, cell += 2) {
      cells[cell] = OPEN;
      if (!(row[x] & NORTH)) cells[cell - width] = OPEN;
      if (!(row[x] & EAST)) cells[cell + 1] = OPEN;
      if (!(row[x] & SOUTH)) cells[cell + width] = OPEN;
      if (!(row[x] & WEST)) cells[cell - 1] = OPEN;
    }
  });
  return { width, height, cells };
}

/** As in a generated maze. */
function cornersOf(plan: Cells): Ends {
  const { width, cells } = plan;
  const [start, end] = [width + 1, cells.length - width - 2].map((cell) => pointOf(plan, cell));
  return { start, end, from: 'corners' };
}

/** A contest's mouse runs from the bottom left to four rooms in the middle, with no wall between. */
function contestEndsOf(plan: Cells): Ends | undefined {
  const { width, height, cells } = plan;
  const middle = (cells.length - 1) / 2;
  const hasMiddlePost = width % 4 === 1 && height % 4 === 1;
  const isOpenRound = [-1, 1, -width, width].every((step) => cells[middle + step] === OPEN);
  if (!hasMiddlePost || !isOpenRound) return undefined;
  const goals = [-width - 1, -width + 1, width - 1, width + 1].map((step) => middle + step);
  const start = (height - 2) * width + 1;
  const goal = finish(nearest(plan, start, (cell) => goals.includes(cell))) ?? goals[0];
  return { start: pointOf(plan, start), end: pointOf(plan, goal), from: 'contest' };
}

/** Every room, wall and post becomes one cell. */
export function planOfRooms(rooms: Rooms, { isMicromouse = false } = {}): FloorPlan {
  const fault = faultyRoom(rooms);
  if (fault) throw roomError(fault);
  const cells = cellsOf(rooms);
  const usualEnds = (isMicromouse ? contestEndsOf(cells) : undefined) ?? cornersOf(cells);
  return { ...cells, unit: 'rooms', usualEnds };
}
