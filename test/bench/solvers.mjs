import EasyStar from 'easystarjs';
import FastAstar from 'fast-astar/Astar.js';
import FastGrid from 'fast-astar/Grid.js';
import PF from 'pathfinding';
import ROT from 'rot-js';

// A solver takes a grid and returns the query to time, which gives a route. Putting the grid into
// the form that a library asks for is not timed; all that the library does with it is.

export function ourSolver({ Maze, solveMaze }) {
  return ({ size, cells, start, end }) => {
    const [from, to] = [start, end].map(([x, row]) => ({ x, y: size - 1 - row }));
    return () => solveMaze(Maze.fromCells(size, size, cells, from, to));
  };
}

function rowsOf({ size, cells }) {
  return Array.from({ length: size }, (_, y) => [...cells.subarray(y * size, (y + 1) * size)]);
}

/** fast-astar prints notes as it works. */
function quietly(action) {
  const { log } = console;
  console.log = () => {};
  try {
    return action();
  } finally {
    console.log = log;
  }
}

const pathfinding = (Finder) => (grid) => {
  const rows = rowsOf(grid);
  return () => new Finder().findPath(...grid.start, ...grid.end, new PF.Grid(rows));
};

/** Their routes list cells, the start among them, where ours lists moves. */
export const peers = {
  'fast-astar':
    ({ size, cells, start, end }) =>
    () =>
      quietly(() => {
        const grid = new FastGrid({ col: size, row: size });
        for (let y = 0; y < size; y++) {
          for (let x = 0; x < size; x++) if (cells[y * size + x]) grid.setWalkAt(x, y, false);
        }
        // Its WebAssembly search returns diagonal moves, so `master` is its fastest correct one.
        return new FastAstar(grid, { prefer: 'master' }).search(start, end, { rightAngle: true });
      }),

  easystarjs(grid) {
    const rows = rowsOf(grid);
    return () => {
      const finder = new EasyStar.js();
      let path;
      finder.setGrid(rows);
      finder.setAcceptableTiles([0]);
      finder.enableSync();
      finder.findPath(...grid.start, ...grid.end, (found) => (path = found));
      finder.calculate();
      return path;
    };
  },

  'rot-js':
    ({ size, cells, start, end }) =>
    () => {
      const isOpen = (x, y) => x >= 0 && y >= 0 && x < size && y < size && !cells[y * size + x];
      const path = [];
      // It searches from its target, so this makes it set out from the start, as the others do.
      new ROT.Path.AStar(...start, isOpen, { topology: 4 }).compute(...end, (x, y) =>
        path.push([x, y]),
      );
      return path;
    },

  'pathfinding BFS': pathfinding(PF.BreadthFirstFinder),
  'pathfinding two-way BFS': pathfinding(PF.BiBreadthFirstFinder),
  'pathfinding A*': pathfinding(PF.AStarFinder),
};
