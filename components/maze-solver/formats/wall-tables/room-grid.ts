// Rows of rooms, each a hexadecimal digit or a number up to 15.
import { MAX_SIDE } from '../../engine/maze.js';
import { END, START, START_AND_END, type FloorPlan } from '../floor-plan.js';
import {
  ALL_WALLS,
  cellOfRoom,
  checkRoomCount,
  faultyRoom,
  isSideWalled,
  NORTH,
  planOfRooms,
  roomError,
  WEST,
  type Room,
  type Rooms,
} from './rooms.js';

/** Room for a title above the rows, and for the ends below them. */
const LINES_AROUND = 12;
const LONGEST_LINE = 20_000;
/** A grid of cells has fewer kinds of number than this. */
const FEWEST_KINDS = 6;

/** The rooms of one line, or none if it holds anything else. */
function roomsIn(line = ''): Uint8Array {
  const isRow = line.length <= LONGEST_LINE && /^[\s\da-fx,;"[\]]*$/i.test(line);
  const words = (isRow && line.match(/\w+/g)) || [];
  const digits = words.length === 1 ? Array.from(words[0]) : words;
  const rooms = digits.map((word) => (word.length === 1 ? parseInt(word, 16) : Number(word)));
  return Uint8Array.from(rooms.every((room) => room <= ALL_WALLS) ? rooms : []);
}

/** The rows from `first` on, for as long as they are of one length. */
function rowsFrom(lines: readonly string[], first: number, most: number): Rooms {
  const rows = [roomsIn(lines[first])];
  while (rows.length < most) {
    const row = roomsIn(lines[first + rows.length]);
    if (row.length < 2 || row.length !== rows[0].length) break;
    rows.push(row);
  }
  return rows;
}

const hasTopLeftCorner = (rooms: Rooms) =>
  isSideWalled(rooms, NORTH) && isSideWalled(rooms, WEST) && rooms.some(([room]) => room & WEST);

/** So many large numbers are walls in some order, even if not in ours. */
function looksLikeTable(rooms: Rooms): boolean {
  // The first row and column may be an index.
  const kinds = new Set(rooms.slice(1).flatMap((row) => Array.from(row.subarray(1))));
  const large = [...kinds].filter((room) => room > 9);
  return kinds.size >= FEWEST_KINDS && large.length > 1;
}

/** Two lines of `x,y` after the rows name the start and end rooms, from the top left. */
function markEnds(plan: FloorPlan, rooms: Rooms, after: readonly string[]): void {
  const ends = after.flatMap((line): Room[] => {
    const numbers = /^\W{0,20}(\d+)[ ,;\t]+(\d+)\W{0,20}$/.exec(line);
    return numbers ? [[Number(numbers[1]), Number(numbers[2])]] : [];
  });
  if (ends.length !== 2) return;
  const outside = ends.find(([x, y]) => x >= rooms[0].length || y >= rooms.length);
  if (outside) throw roomError(outside);
  const [start, end] = ends.map((room) => cellOfRoom(plan, room));
  plan.cells[start] = START;
  plan.cells[end] = start === end ? START_AND_END : END;
}

export function readRoomGrid(text: string, wall: string): FloorPlan | undefined {
  const lines = text.trimStart().split('\n', MAX_SIDE);
  const samples = lines.slice(0, LINES_AROUND).map((_, at) => rowsFrom(lines, at, LINES_AROUND));
  const first = samples.findIndex((rows) => rows.length > 1);
  if (first < 0) return undefined;
  const isSurely = !wall && looksLikeTable(samples[first]);
  if (!isSurely && !hasTopLeftCorner(samples[first])) return undefined;

  const rooms = rowsFrom(lines, first, MAX_SIDE);
  const hasPassage = rooms.some((row) => row.some((room) => room !== ALL_WALLS));
  if (!isSurely && (!hasPassage || faultyRoom(rooms))) return undefined;
  checkRoomCount(rooms[0].length, rooms.length);
  const plan = planOfRooms(rooms);
  const end = first + rooms.length;
  markEnds(plan, rooms, lines.slice(end, end + LINES_AROUND));
  return plan;
}
