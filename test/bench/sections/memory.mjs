import assert from 'node:assert/strict';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { loadEngine } from '../engine.mjs';
import { fewestMoves, grids, seeds } from '../grids.mjs';
import { megabytes, report } from '../report.mjs';
import { ourSolver, peers } from '../solvers.mjs';

const SEEDS = 5;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

function bytesInUse() {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** What a query has added to a clean heap when it returns, its route and its garbage included. */
async function bytesAddedBy(query, routeLength) {
  // Buffers are freed in the background, and the second collection waits for that.
  collectGarbage();
  collectGarbage();
  const before = bytesInUse();
  const route = await query();
  const added = bytesInUse() - before;
  assert.equal(route.length, routeLength);
  return added;
}

export default async function memory(engine) {
  for (const [kind, makeGrid] of Object.entries(grids)) {
    let [ours, theirs] = [0, 0];
    for (const seed of seeds(SEEDS)) {
      const grid = makeGrid(engine, 1001, seed);
      const fewest = fewestMoves(grid);
      // A fresh engine has no memory left over from an earlier solve.
      ours = Math.max(ours, await bytesAddedBy(ourSolver(await loadEngine())(grid), fewest));
      theirs = Math.max(theirs, await bytesAddedBy(peers['fast-astar'](grid), fewest + 1));
    }
    const detail = `fast-astar adds ${megabytes(theirs)}`;
    report(`${kind} 1001², most of ${SEEDS} seeds`, { figure: ours / 1e6, unit: ' MB', detail });
  }
}
