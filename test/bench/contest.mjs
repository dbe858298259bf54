import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { fewestMoves } from './grids.mjs';
import { interleave } from './race.mjs';
import { duration } from './report.mjs';
import { peers } from './solvers.mjs';

/** A peer this many times slower than the best in the heat is left out of the final. */
const HOPELESS = 2;
const MOST_FINALISTS = 3;
const HEAT_MS = 250;
const TURN_MS = 100;

function ask(child, message) {
  return new Promise((resolve, reject) => {
    const onExit = (code) => reject(new Error(`A contender exited with code ${code}.`));
    child.once('exit', onExit).once('message', (answer) => {
      child.off('exit', onExit);
      resolve(answer);
    });
    child.send(message);
  });
}

/** How many times faster we solve some grids than the fastest peer that gets them right. */
export async function contest(grids, rounds) {
  const fewest = grids.map(fewestMoves);
  const children = new Map();
  const wrong = new Set();
  const turnOf = async (name, ms) => {
    if (!children.has(name)) {
      const child = fork(new URL('contender.mjs', import.meta.url), { serialization: 'advanced' });
      children.set(name, child);
      await ask(child, { name, grids, fewest });
    }
    const { times, isRight } = await ask(children.get(name), ms);
    assert.ok(isRight || name in peers, 'Our route is not a shortest one.');
    if (!isRight) wrong.add(name);
    return times;
  };
  const ranked = (times) =>
    Object.keys(peers)
      .filter((name) => name in times && !wrong.has(name))
      .sort((one, other) => times[one] - times[other]);

  try {
    // The heat is also everyone's warm-up.
    const heat = await interleave(['ours', ...Object.keys(peers)], 1, (name) =>
      turnOf(name, HEAT_MS),
    );
    const finalists = ranked(heat)
      .filter((name, _, [best]) => heat[name] < HOPELESS * heat[best])
      .slice(0, MOST_FINALISTS);
    const final = await interleave(['ours', ...finalists], rounds, (name) => turnOf(name, TURN_MS));

    const [best] = ranked(final);
    const [ours, theirs] = [final.ours, final[best]].map((ms) => duration(ms / grids.length));
    const notes = [...wrong].map((name) => `; ${name} gave a wrong length`).join('');
    return {
      figure: final[best] / final.ours,
      detail: `${ours} against ${theirs}, ${best}${notes}`,
    };
  } finally {
    for (const child of children.values()) child.kill();
  }
}
