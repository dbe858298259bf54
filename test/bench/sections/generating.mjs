import ROT from 'rot-js';
import { assertPerfectCount, SEED } from '../grids.mjs';
import { race } from '../race.mjs';
import { duration, report } from '../report.mjs';

const SIZE = 1001;

export default async function generating({ generateMaze, hashSeed }) {
  const eller = () => {
    const cells = new Uint8Array(SIZE * SIZE);
    ROT.RNG.setSeed(hashSeed(SEED) >>> 0);
    new ROT.Map.EllerMaze(SIZE, SIZE).create((x, y, wall) => (cells[y * SIZE + x] = wall));
    return cells;
  };
  const { ours, theirs } = await race(
    { ours: () => generateMaze({ cols: SIZE, rows: SIZE, seed: SEED }), theirs: eller },
    {
      check: (made, name) => assertPerfectCount(name === 'ours' ? made.toCells() : made, SIZE),
      rounds: 21,
    },
  );
  const detail = `${duration(ours)} against ${duration(theirs)}, rot-js Eller`;
  report(`backtracker ${SIZE}²`, { figure: theirs / ours, detail });
}
