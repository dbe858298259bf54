import { contest } from '../contest.mjs';
import { grids, seeds } from '../grids.mjs';
import { report } from '../report.mjs';

/** Solving one small maze over and over would let the processor learn it by heart. */
const MAZES = 100;
const ROUNDS = 13;

export default async function small(engine) {
  for (const [kind, makeGrid] of Object.entries(grids)) {
    const batch = seeds(MAZES).map((seed) => makeGrid(engine, 21, seed));
    report(`${kind} 21²`, await contest(batch, ROUNDS));
  }
}
