import { contest } from '../contest.mjs';
import { grids, seeds } from '../grids.mjs';
import { report } from '../report.mjs';

const CASES = [...Object.keys(grids).map((kind) => [kind, 1001]), ['backtracker', 2001]];
const SEEDS = 5;
const ROUNDS = 3;

export default async function solving(engine) {
  let product = 1;
  for (const [kind, size] of CASES) {
    const outcomes = [];
    for (const seed of seeds(SEEDS)) {
      outcomes.push(await contest([grids[kind](engine, size, seed)], ROUNDS));
    }
    outcomes.sort((one, other) => one.figure - other.figure);
    const median = outcomes[SEEDS >> 1];
    report(`${kind} ${size}², median seed`, median);
    report(`${kind} ${size}², worst seed`, outcomes[0]);
    product *= median.figure;
  }
  report('geometric mean of the medians', { figure: product ** (1 / CASES.length) });
}
