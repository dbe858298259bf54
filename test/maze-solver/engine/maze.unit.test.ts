import { expect } from 'chai';
import { Direction } from '../../../components/maze-solver/engine/direction.js';
import { Maze } from '../../../components/maze-solver/engine/maze.js';
import { Point } from '../../../components/maze-solver/engine/point.js';
import { thrownBy } from '../../support/errors.js';

const at = (x, y) => new Point(x, y);
const small = () => Maze.fromCells(3, 2, Uint8Array.of(0, 7, 0, 0, 0, 0), at(0, 1), at(2, 1));

describe('Point', () => {
  it('gives new neighbours, with y growing upward', () => {
    const point = at(2, 5);
    expect(point.neighbors.map(String)).to.eql(['1,5', '2,6', '3,5', '2,4']);
    expect(point.move(Direction.UP)).to.eql(point.up());
    expect(new Set(point.extendedNeighbors.map(String)).size).to.equal(8);
    expect({ ...point }).to.eql({ x: 2, y: 5 });
    expect(Object.isFrozen(point)).to.equal(true);
  });

  it('knows whether it is in bounds', () => {
    const inside = [at(0, 0), at(2, 1), at(3, 1), at(0, -1)].map((each) => each.inBounds(3, 2));
    expect(inside).to.eql([true, true, false, false]);
  });
});

describe('Maze', () => {
  it('lists the top row first, and blocks walls and all that is outside', () => {
    const points = [at(1, 1), at(1, 0), at(-1, 0), at(3, 0), at(0, 2), at(0.5, 0), at(9, 9)];
    const blocked = points.map((point) => small().isBlocked(point));
    expect(blocked).to.eql([true, false, true, true, true, true, true]);
  });

  it('copies its cells in and out', () => {
    const cells = Uint8Array.of(0, 0, 0);
    const maze = Maze.fromCells(3, 1, cells, at(0, 0), at(2, 0));
    cells[1] = 1;
    maze.toCells()[1] = 1;
    expect(maze.isBlocked(at(1, 0))).to.equal(false);
  });

  it('is edited by copying, and never walls in its ends', () => {
    const maze = small();
    const edited = maze.withWalls([at(1, 0), at(0, 1), at(5, 5)], true);
    expect([...edited.toCells()]).to.eql([0, 1, 0, 0, 1, 0]);
    expect(edited.equals(maze)).to.equal(false);
    expect(edited.withWalls([at(1, 0)], false).equals(maze)).to.equal(true);
    expect(maze.withEnds(at(0, 0)).equals(maze)).to.equal(false);
  });

  it('works behind a proxy', () => {
    expect(new Proxy(small(), {}).withEnds().equals(small())).to.equal(true);
  });

  it('names what is wrong', () => {
    const codes = [
      () => Maze.fromCells(0, 1, [], at(0, 0), at(0, 0)),
      () => Maze.fromCells(2, 2, [0], at(0, 0), at(0, 0)),
      () => small().withEnds(at(1, 1)),
      () => small().withEnds(undefined, at(3, 0)),
      () => small().withEnds(at(0.5, 0)),
    ].map((action) => thrownBy(action).code);
    expect(codes).to.eql([
      'not-whole-number',
      'cell-count',
      'point-on-wall',
      'point-outside',
      'not-a-point',
    ]);
  });
});
