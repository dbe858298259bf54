// A line for each room: pyamaze's `"(row, column)",E,W,N,S`, or mms's `X Y N E S W`.
import { MAX_SIDE } from '../../engine/maze.js';
import type { FloorPlan } from '../floor-plan.js';
import { formatError } from '../messages.js';
import { symbolIn } from '../text/legend.js';
import {
  checkRoomCount,
  EAST,
  faultyRoom,
  MISSING,
  NORTH,
  planOfRooms,
  roomError,
  SOUTH,
  WEST,
  type Room,
  type Rooms,
} from './rooms.js';

const SIDES = [
  [NORTH, /^n(orth)?$/i, 'N'],
  [EAST, /^e(ast)?$/i, 'E'],
  [SOUTH, /^s(outh)?$/i, 'S'],
  [WEST, /^w(est)?$/i, 'W'],
] as const;

const HEAD = 2000;
const LONGEST_LINE = 500;
const MOST_ROOMS = MAX_SIDE / 2;

/** Which field of a line says what. */
interface Columns {
  /** pyamaze has one for the room's row and column, from 1. mms has x and y, from 0 and upward. */
  readonly place: { cell: number } | { x: number; y: number };
  /** In the order of `SIDES`. */
  readonly sides: readonly number[];
}

const MMS_COLUMNS: Columns = { place: { x: 0, y: 1 }, sides: [2, 3, 4, 5] };

function fieldsOf(line: string): string[] {
  if (line.length > LONGEST_LINE) return [];
  // The comma in `(1, 2)` parts no fields, whether it is quoted or not.
  const plain = line.replace(/\( *(\d+) *[,;] *(\d+) *\)/, '$1:$2').replaceAll('"', '');
  const fields = /[,;\t]/.test(plain) ? plain.split(/[,;\t]/) : plain.trim().split(/ +/);
  return fields.map((field) => field.trim());
}

/** The columns may stand in any order, among any others. */
function columnsNamedIn(line: string): Columns | undefined {
  const names = fieldsOf(line);
  const indexOf = (name: RegExp) => names.findIndex((each) => name.test(each));
  const sides = SIDES.map(([, name]) => indexOf(name));
  const [cell, x, y] = [/^cell$/i, /^x$/i, /^y$/i].map(indexOf);
  // The letters above a spreadsheet's columns include all of these.
  if (names.includes('Q')) return undefined;
  const lacks = SIDES.filter((_, at) => sides[at] < 0);
  if (cell >= 0 && lacks.length === 1) throw formatError('missing-side', { side: lacks[0][2] });
  if (lacks.length) return undefined;
  if (cell >= 0) return { place: { cell }, sides };
  return x >= 0 && y >= 0 ? { place: { x, y }, sides } : undefined;
}

/** The room that a line is about, and its walls. Any other line gives nothing. */
function recordIn(line: string, { place, sides }: Columns): [Room, number] | undefined {
  const fields = fieldsOf(line);
  const isPyamaze = 'cell' in place;
  const numbers = isPyamaze
    ? fields.at(place.cell)?.split(':').reverse()
    : [fields[place.x], fields[place.y]];
  if (numbers?.length !== 2 || !numbers.every((number) => /^\d+$/.test(number))) return undefined;
  const [x, y] = numbers.map((number) => Number(number) - (isPyamaze ? 1 : 0));
  const flags = sides.map((column) => symbolIn(fields.at(column) ?? ''));
  if (x < 0 || y < 0 || !flags.every((flag) => flag === '0' || flag === '1')) return undefined;
  // In pyamaze, 1 is a passage.
  const wall = isPyamaze ? '0' : '1';
  return [[x, y], SIDES.reduce((bits, [bit], at) => (flags[at] === wall ? bits | bit : bits), 0)];
}

function roomsIn(text: string, columns: Columns): Rooms {
  const rows: (Uint8Array | undefined)[] = [];
  const emptyRow = () => new Uint8Array(MOST_ROOMS).fill(MISSING);
  let across = 0;
  for (const [line] of text.matchAll(/.+/g)) {
    const record = recordIn(line, columns);
    if (!record) continue;
    const [[x, y], walls] = record;
    checkRoomCount(x + 1, y + 1);
    const row = (rows[y] ??= emptyRow());
    if (row[x] !== MISSING && row[x] !== walls) throw roomError([x, y]);
    row[x] = walls;
    across = Math.max(across, x + 1);
  }
  if (!across) throw roomError([0, 0]);
  const rooms = Array.from(rows, (row) => (row ?? emptyRow()).subarray(0, across));
  return 'cell' in columns.place ? rooms : rooms.reverse();
}

/** mms writes no header, so its lines must be told from a grid that is six cells wide. */
function readUnnamed(text: string, head: readonly string[], wall: string): Rooms | undefined {
  const numbered = head.filter((line) => /^\s*"?\d/.test(line) && fieldsOf(line).length > 2);
  const places = numbered.map((line) =>
    fieldsOf(line).filter(Boolean).length === 6 ? recordIn(line, MMS_COLUMNS)?.[0] : undefined,
  );
  const areDistinct = new Set(places.map(String)).size === places.length;
  if (places.includes(undefined) || !areDistinct) return undefined;
  if (!places.some((place) => Math.max(...(place ?? [])) > 1)) return undefined;
  const rooms = roomsIn(text, MMS_COLUMNS);
  const mayBeGrid =
    Boolean(wall) || places.every((place, at) => place?.[0] === (places[0]?.[0] ?? 0) + at);
  return mayBeGrid && faultyRoom(rooms) ? undefined : rooms;
}

export function readRoomList(text: string, wall: string): FloorPlan | undefined {
  const head = text.slice(0, HEAD).split('\n');
  // The last line may be cut in two.
  if (text.length > HEAD) head.pop();
  const columns = head.map(columnsNamedIn).find(Boolean);
  const rooms = columns ? roomsIn(text, columns) : readUnnamed(text, head, wall);
  return rooms && planOfRooms(rooms, { isMicromouse: !columns || 'x' in columns.place });
}
