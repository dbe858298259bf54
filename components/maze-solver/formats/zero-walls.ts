// Some files write their walls as 0. Reading those in the usual way would give a wrong maze.
import { toLatinDigits } from '../../common/engine/numbers.js';
import { finish } from '../../common/engine/task.js';
import { borderOf, isWalledRound } from './border.js';
import { areBoth, cellOf, findEnds, hasRoute } from './ends.js';
import {
  inverseOf,
  OPEN,
  symbolsOf,
  WALL,
  withMeanings,
  type Ends,
  type FloorPlan,
} from './floor-plan.js';

/** So few ones are an obstacle in a field, not the passages of a maze. */
const FEW_CELLS = 3;

const textsOf = (plan: FloorPlan, kind: number) =>
  symbolsOf(plan)
    .filter((symbol) => symbol.kind === kind)
    .map(({ text }) => toLatinDigits(text));

/** A drawing of zeros and spaces has no walls at all, unless the zeros are. */
function drawnInZeros(plan: FloorPlan): FloorPlan | undefined {
  const floors = textsOf(plan, OPEN);
  if (textsOf(plan, WALL).length || !floors.includes('0') || !floors.includes(' ')) return;
  const walled = withMeanings(plan, ({ text, kind }) => (text === '0' ? WALL : kind));
  return plan.height > 2 && isWalledRound(walled) ? walled : undefined;
}

/** A maze may well have no route, so its border or its ends must point to the zeros too. */
function routedAmongZeros(plan: FloorPlan, ends: Ends): FloorPlan | undefined {
  const { cells } = plan;
  const walls = textsOf(plan, WALL);
  if (!walls.length || walls.some((text) => text !== '1') || !cells.includes(OPEN)) return;
  const border = borderOf(plan);
  const ones = border.filter((cell) => cells[cell] === WALL).length;
  const areOpenings = ends.from === 'openings';
  const isOnOne = [ends.start, ends.end].some((point) => cells[cellOf(plan, point)] === WALL);
  const hasBorderOfZeros = areOpenings ? 2 * ones < border.length : !ones;
  // Within an outer wall of ones, an end on a wall is likelier counted from the top.
  if (ones === border.length || (!isOnOne && !hasBorderOfZeros)) return;
  // An outer wall of zeros reads as a way round the maze, so a route proves nothing there.
  const isWalledIn = !ones && cells.filter((kind) => kind === WALL).length > FEW_CELLS;
  if (!isWalledIn && finish(hasRoute(plan, ends))) return;

  const inverse = inverseOf(plan);
  const others = areOpenings ? findEnds(inverse) : ends;
  return areBoth(others) && finish(hasRoute(inverse, others)) ? inverse : undefined;
}

/** The plan with 0 as its wall, if it makes sense only in that way. */
export function withZeroWalls(plan: FloorPlan, ends: Partial<Ends>): FloorPlan | undefined {
  return drawnInZeros(plan) ?? (areBoth(ends) ? routedAmongZeros(plan, ends) : undefined);
}
