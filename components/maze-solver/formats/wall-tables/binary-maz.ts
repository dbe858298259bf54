import type { FloorPlan } from '../floor-plan.js';
import { ALL_WALLS, planOfRooms } from './rooms.js';

/** The rooms along a side of a full-size and of a half-size contest. */
const SIDES = [16, 32];

/** Micromouse's `.maz`: a byte for each room, column by column from the bottom left. */
export function readBinaryMaz(bytes: Uint8Array): FloorPlan | undefined {
  const side = Math.sqrt(bytes.length);
  if (!SIDES.includes(side) || bytes.some((byte) => byte > ALL_WALLS)) return undefined;
  const rooms = Array.from({ length: side }, (_, y) =>
    Uint8Array.from({ length: side }, (_, x) => bytes[x * side + side - 1 - y]),
  );
  return planOfRooms(rooms, { isMicromouse: true });
}
