// The two cases in which the rest of a file leaves no doubt about an unknown symbol.
import { isWalledRound } from '../border.js';
import {
  END,
  OPEN,
  START,
  symbolsOf,
  UNKNOWN,
  WALL,
  withMeanings,
  type FloorPlan,
} from '../floor-plan.js';

/** Berkeley's Pac-Man layouts, in which the dot is the goal, and ghosts and capsules are floor. */
const PACMAN = new Map(
  Object.entries({ '%': WALL, ' ': OPEN, P: START, '.': END, G: OPEN, o: OPEN }),
);

function asPacman(plan: FloorPlan): FloorPlan | undefined {
  const texts = symbolsOf(plan).map(({ text }) => text);
  const isLayout =
    texts.includes('%') && texts.includes('P') && texts.every((text) => PACMAN.has(text));
  return isLayout ? withMeanings(plan, ({ text, kind }) => PACMAN.get(text) ?? kind) : undefined;
}

/** In a walled grid with no floor, the one symbol that is left must be the floor. */
function withOnlyFloor(plan: FloorPlan): FloorPlan | undefined {
  const { cells } = plan;
  const unknown = symbolsOf(plan).filter(({ kind }) => kind === UNKNOWN);
  const isRepeated = cells.indexOf(UNKNOWN) < cells.lastIndexOf(UNKNOWN);
  if (unknown.length !== 1 || !isRepeated || cells.includes(OPEN) || !isWalledRound(plan)) return;
  return withMeanings(plan, ({ kind }) => (kind === UNKNOWN ? OPEN : kind));
}

export function deduceSymbols(plan: FloorPlan): FloorPlan {
  return plan.refusal ? (asPacman(plan) ?? withOnlyFloor(plan) ?? plan) : plan;
}
