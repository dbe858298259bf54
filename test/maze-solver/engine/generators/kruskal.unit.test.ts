import { expect } from 'chai';
import fc from 'fast-check';
import { mix, Random } from '../../../../components/common/engine/random.js';
import { finish } from '../../../../components/common/engine/task.js';
import { kruskal } from '../../../../components/maze-solver/engine/generators/kruskal.js';
import { Lattice } from '../../../../components/maze-solver/engine/generators/lattice.js';

/** Sorts the doors by their turn, and opens each that joins two regions. */
function textbookKruskal(lattice, random) {
  const { roomCols, roomCount, width } = lattice;
  const salt = random.next();
  let regions = Array.from({ length: roomCount }, (_, room) => room);
  const doors = regions
    .flatMap((room) => [
      { room, beyond: room + 1, offset: 1, exists: (room + 1) % roomCols > 0 },
      { room, beyond: room + roomCols, offset: width, exists: room + roomCols < roomCount },
    ])
    .map((door, number) => ({ ...door, turn: mix(number + salt) }))
    .filter(({ exists }) => exists)
    .sort((one, other) => one.turn - other.turn);
  for (const { room, beyond, offset } of doors) {
    const [kept, absorbed] = [regions[room], regions[beyond]];
    if (kept === absorbed) continue;
    regions = regions.map((region) => (region === absorbed ? kept : region));
    lattice.join(lattice.room(room), offset);
  }
}

describe('kruskal', () => {
  it('gives the very maze, and the order of doors, that trying them one by one gives', () => {
    const side = fc.integer({ min: 2, max: 16 });
    const property = fc.property(side, side, fc.nat(), (cols, rows, seed) => {
      const [inRounds, oneByOne] = [new Lattice(cols, rows, []), new Lattice(cols, rows, [])];
      finish(kruskal(inRounds, new Random(seed)));
      textbookKruskal(oneByOne, new Random(seed));
      expect([inRounds.cells, inRounds.doors]).to.eql([oneByOne.cells, oneByOne.doors]);
    });
    fc.assert(property, { seed: 1 });
  });
});
