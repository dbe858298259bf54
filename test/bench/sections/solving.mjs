import { contest } from '../contest.mjs';
import { grids } from '../grids.mjs';
import { report } from '../report.mjs';

const CASES = [...Object.keys(grids).map((kind) => [kind, 1001]), ['backtracker', 2001]];

export default async function solving(engine) {
  let product = 1;
  for (const [kind, size] of CASES) {
    const outcome = await contest([grids[kind](engine, size)]);
    report(`${kind} ${size}²`, { ...outcome, atLeast: 15 });
    product *= outcome.figure;
  }
  report('geometric mean', { figure: product ** (1 / CASES.length), atLeast: 30 });
}
