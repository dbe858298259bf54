// Almost any picture can be cut into cells. These tell how much like a maze the cells are.
import type { Task } from '../../../common/engine/task.js';
import { borderOf, isWalledRound, openingsOf } from '../border.js';
import { areBoth, findEnds, hasRoute } from '../ends.js';
import { flood } from '../flood.js';
import { WALL, type Cells, type FloorPlan } from '../floor-plan.js';
import { eachRow } from './passes.js';

/** More gaps than this, and an outline is not an outer wall. */
const MOST_DOORS = 4;
/** The floor of a maze is one piece, or two if it has no route. That of a QR code is many. */
const LEAST_JOINED = 0.8;
const LEAST_NEW = 0.6;
const FEWEST_KINDS_OF_ROW = 4;
const ENOUGH_ROWS = 100;
const CELLS_BETWEEN_PAUSES = 100_000;

export function isFramed(plan: Cells): boolean {
  return isWalledRound(plan) && openingsOf(plan).length <= MOST_DOORS;
}

/** True if floor runs all round inside the outer wall, as it does in the negative of a maze. */
export function hasMoat({ width, height, cells }: Cells): boolean {
  const inner = { width: width - 2, height: height - 2, cells };
  const ring = borderOf(inner).map((at) => at + 2 * Math.floor(at / inner.width) + width + 1);
  return ring.filter((cell) => cells[cell] === WALL).length <= 2;
}

/** Counts the places where an edge between wall and floor turns, up to a limit. */
export function* countCorners({ width, height, cells }: Cells, most: number): Task<number> {
  const wallAt = (cell: number) => (cells[cell] === WALL ? 1 : 0);
  let corners = 0;
  yield* eachRow({ width, height: height - 1 }, (y) => {
    for (let cell = y * width; cell < (y + 1) * width - 1 && corners < most; cell++) {
      corners += wallAt(cell) ^ wallAt(cell + 1) ^ wallAt(cell + width) ^ wallAt(cell + width + 1);
    }
  });
  return corners;
}

/** True if about half of the columns or rows, or more, only repeat the one before. */
export function* isSubdivided({ width, height, cells }: Cells): Task<boolean> {
  const [newColumns, newRows] = [new Uint8Array(width), new Uint8Array(height)];
  yield* eachRow({ width, height }, (y) => {
    for (let x = 0, cell = y * width; x < width; x++, cell++) {
      if (!x || cells[cell] !== cells[cell - 1]) newColumns[x] = 1;
      if (!y || cells[cell] !== cells[cell - width]) newRows[y] = 1;
    }
  });
  const repeats = (isNew: Uint8Array) => isNew.filter(Boolean).length < LEAST_NEW * isNew.length;
  return repeats(newColumns) || repeats(newRows);
}

/** True if the same few rows only come again and again, as on squared paper. */
export function isPattern({ width, height, cells }: Cells): boolean {
  const rows = new Set<string>();
  for (let y = 0; y < Math.min(height, ENOUGH_ROWS) && rows.size < FEWEST_KINDS_OF_ROW; y++) {
    rows.add(cells.subarray(y * width, (y + 1) * width).join(''));
  }
  return rows.size < FEWEST_KINDS_OF_ROW;
}

/** True if the rooms are open and most posts hold up a wall, which an empty frame's do not. */
export function* hasRoomsAndWalls({ width, height, cells }: Cells): Task<boolean> {
  if (width % 2 === 0 || height % 2 === 0) return false;
  let [posts, walledPosts, filledRooms] = [0, 0, 0];
  yield* eachRow({ width, height: (height - 3) / 2 }, (row) => {
    for (let post = (2 * row + 2) * width + 2; post < (2 * row + 3) * width - 1; post += 2) {
      posts++;
      const isWalled = [-width, -1, 1, width].some((step) => cells[post + step] === WALL);
      if (isWalled) walledPosts++;
      if (cells[post - width - 1] === WALL) filledRooms++;
    }
  });
  return walledPosts >= posts / 2 && filledRooms < posts / 3;
}

/** True if nearly all of the floor lies in its two largest pieces. */
export function* isFloorJoined(plan: Cells): Task<boolean> {
  const unseen = { ...plan, cells: plan.cells.slice() };
  let [largest, second, all, sincePause] = [0, 0, 0, 0];
  for (let cell = 0; cell < unseen.cells.length; cell++) {
    if (++sincePause > CELLS_BETWEEN_PAUSES) {
      sincePause = 0;
      yield cell / unseen.cells.length;
    }
    if (unseen.cells[cell] === WALL) continue;
    let size = 0;
    yield* flood(unseen, cell, () => {
      size++;
      return false;
    });
    [largest, second] = [Math.max(largest, size), Math.max(second, Math.min(largest, size))];
    all += size;
    sincePause += size;
  }
  return largest + second >= LEAST_JOINED * all;
}

export function* hasRoutedEnds(plan: FloorPlan): Task<boolean> {
  const ends = findEnds(plan);
  return areBoth(ends) && (yield* hasRoute(plan, ends));
}
