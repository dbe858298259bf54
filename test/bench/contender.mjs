// One solver in a process of its own, so that none pays for another's garbage. The first message
// gives its name and grids, and each later one the length of a turn.
import { loadEngine } from './engine.mjs';
import { takeTurn } from './race.mjs';
import { ourSolver, peers } from './solvers.mjs';

process.once('message', async ({ name, grids, fewest }) => {
  const isPeer = name in peers;
  const queries = grids.map(isPeer ? peers[name] : ourSolver(await loadEngine()));
  const solveAll = () => {
    const routes = queries.map((query) => query());
    return routes[0] instanceof Promise ? Promise.all(routes) : routes;
  };

  let isRight = true;
  const check = (routes) => {
    isRight &&= routes.every((route, index) => route?.length === fewest[index] + (isPeer ? 1 : 0));
  };
  process.on('message', async (turnMs) => {
    const times = await takeTurn(solveAll, check, turnMs);
    process.send({ times, isRight });
  });
  process.send('ready');
});
