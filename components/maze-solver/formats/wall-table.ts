// Files that list the walls of each room, in place of drawing them.
import { MAX_SIDE } from '../engine/maze.js';
import type { Draft } from './draft.js';
import { END, OPEN, START, START_AND_END, WALL } from './legend.js';
import { checkSides } from './limits.js';
import { formatError } from './messages.js';

/** The bits of a room's walls are 1, 2, 4 and 8, in this order. */
const SIDES = 'NESW';
const [NORTH, SOUTH, WEST] = [1, 4, 8];

/** Room for a title, and for enough rows to tell a table by. */
const HEAD_LINES = 12;
const LONGEST_LINE = 20_000;

/** Rooms by row, from the top. */
type Rooms = readonly ArrayLike<number>[];

const faultAt = (x: number, y: number) => formatError('wall-table', { row: y + 1, column: x + 1 });

/** Gives an error if a room is missing, or disagrees with its neighbour about a wall. */
function readRooms(rooms: Rooms): Draft | Error {
  const across = rooms[0].length;
  const [width, height] = [2 * across + 1, 2 * rooms.length + 1];
  checkSides(width, height);
  const steps = [-width, 1, width, -1];
  const cells = new Uint8Array(width * height).fill(WALL);
  for (const [y, row] of rooms.entries()) {
    if (row.length !== across) return faultAt(Math.min(row.length, across), y);
    for (let x = 0; x < across; x++) {
      const room = (2 * y + 1) * width + 2 * x + 1;
      if (!(row[x] < 16)) return faultAt(x, y);
      cells[room] = OPEN;
      for (let side = 0; side < 4; side++) {
        const kind = row[x] & (1 << side) ? WALL : OPEN;
        const isShared = side === 0 ? y > 0 : side === 3 && x > 0;
        if (isShared && cells[room + steps[side]] !== kind) return faultAt(x, y);
        cells[room + steps[side]] = kind;
      }
    }
  }
  return { width, height, cells, unit: 'rooms' };
}

function requireRooms(rooms: Rooms): Draft {
  const draft = readRooms(rooms);
  if (draft instanceof Error) throw draft;
  return draft;
}

/** Micromouse's binary files: 16×16 or 32×32 rooms, column by column from the bottom left. */
export function readBinaryMaz(bytes: Uint8Array): Draft | undefined {
  const length = Math.sqrt(bytes.length);
  if (![16, 32].includes(length) || bytes.some((byte) => byte > 15)) return undefined;
  const row = (y: number) => bytes.filter((_, at) => at % length === length - 1 - y);
  return requireRooms(Array.from({ length }, (_, y) => row(y)));
}

/** A line for each room: pyamaze's `"(row, column)",E,W,N,S`, or mms's `X Y N E S W`. */
export function readRoomList(text: string): Draft | undefined {
  const head = text.slice(0, 2000);
  const header = /^\W*(cell|x\W+y)((?:\W+[nesw]\b){4})/im.exec(head);
  const records = head.match(/^[ \t]*\d+([ \t,;]+)\d+(\1[01]){4}\s*?$/gm) ?? [];
  // Six columns of 0 and 1 are a grid.
  const isList =
    /^\D*0\D+0(\D+[01]){4}\D+(0\D+1|1\D+0)/.test(head) &&
    records.some((line) => /^\s*(\d+\D+)?([2-9]|1\d)/.test(line)) &&
    records.length >= head.split(/\n\W*\d/).length - 2;
  if (!header && !isList) return undefined;

  const isPyamaze = header?.[1].toLowerCase() === 'cell';
  const bits = Array.from(
    header?.[2].toUpperCase().replace(/\W/g, '') ?? SIDES,
    (side) => 1 << SIDES.indexOf(side),
  );
  const rooms: (number[] | undefined)[] = [];
  const record = /^[^\w\n]*(\d+)[^\w\n]+(\d+)((?:[^\w\n]+[01]){4})[^\w\n]*$/gm;
  for (const [, first, second, flags] of text.matchAll(record)) {
    const [x, y] = isPyamaze ? [+second - 1, +first - 1] : [+first, +second];
    checkSides(2 * x + 3, 2 * y + 3);
    if (x < 0 || y < 0 || rooms[y]?.[x] !== undefined) throw faultAt(x, y);
    const digits = flags.replace(/\D/g, '');
    // In pyamaze, 1 is a passage.
    (rooms[y] ??= [])[x] = bits.reduce(
      (sum, bit, at) => sum + (+digits[at] === +isPyamaze ? 0 : bit),
      0,
    );
  }
  if (!rooms.length) throw formatError('no-maze-found');
  const rows = Array.from(rooms, (row?: number[]) => row ?? []);
  return requireRooms(isPyamaze ? rows : rows.reverse());
}

/** The rooms of one line: a hexadecimal digit for each, or numbers with something between them. */
function roomsIn(line: string): number[] {
  if (line.length > LONGEST_LINE || /[^\s\da-f,;"[\]]/i.test(line)) return [];
  const words = line.match(/\w+/g) ?? [];
  const values = words.length === 1 ? Array.from(words[0]) : words;
  return values.map((word) => parseInt(word, word[1] ? 10 : 16));
}

/** True if some rooms all have the wall of this bit, but for a door or two. */
const areWalled = (rooms: ArrayLike<number>, bit: number) =>
  Array.from(rooms).filter((room) => !(room & bit)).length <= Math.min(2, rooms.length / 2);

/** Rows of rooms, perhaps with the start and end after them as `x,y` from the top left. */
export function readRoomGrid(text: string, wall: string): Draft | undefined {
  const lines = text.trimStart().split('\n', MAX_SIDE);
  const head = lines.slice(0, HEAD_LINES).map(roomsIn);
  const first = head.findIndex((row, at) => row.length > 1 && row.length === head[at + 1]?.length);
  // A grid of cells has only a few symbols, but its first row and column may number the others.
  const values = [
    ...new Set(head.slice(first + 1).flatMap((row) => (row.length > 2 ? row.slice(1) : []))),
  ];
  if (first < 0 || head[first + 1].every((value) => value < 4)) return undefined;
  const isSurely = !wall && values.length > 5 && values.every((value) => value < 16);
  if (!isSurely && !(areWalled(head[first], NORTH) && head[first + 1][0] & WEST)) return undefined;

  const rooms: Uint8Array[] = [];
  for (const line of lines.slice(first)) {
    const row = roomsIn(line);
    if (!row.length || (row.length === 2 && head[first].length > 2)) break;
    checkSides(row.length, rooms.push(Uint8Array.from(row)));
  }
  const last = rooms.length - 1;
  // With no wall at the bottom, the file has been cut short.
  const draft = areWalled(rooms[last], SOUTH) ? readRooms(rooms) : faultAt(0, last);
  if (draft instanceof Error) {
    if (isSurely) throw draft;
    return undefined;
  }
  const notes = lines.slice(first + rooms.length, first + rooms.length + HEAD_LINES).join('\n');
  const ends = [...notes.matchAll(/^\W{0,20}(\d+)[ ,;\t]+(\d+)\W{0,20}?$/gm)];
  for (const [at, [, x, y]] of ends.length === 2 ? ends.entries() : []) {
    if (+x >= rooms[0].length || +y > last) throw faultAt(+x, +y);
    const cell = (2 * +y + 1) * draft.width + 2 * +x + 1;
    draft.cells[cell] = draft.cells[cell] === START ? START_AND_END : [START, END][at];
  }
  return draft;
}
