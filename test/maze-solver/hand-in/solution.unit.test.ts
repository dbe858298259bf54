import { expect } from 'chai';
import fc from 'fast-check';
import { solveMaze } from '../../../components/maze-solver/hand-in/solution.js';
import { arrives, fewestMoves, scatteredMazes } from '../../support/maze-reference.js';

class BarePoint {
  constructor(x, y) {
    Object.assign(this, { x, y });
  }

  equals(other) {
    return this.x === other.x && this.y === other.y;
  }
}

// Each dialect is cut down to what tells it from the others.
const dialects = {
  statement: class extends BarePoint {
    up() {
      return new this.constructor(this.x, this.y + 1);
    }
  },
  mutating: class extends BarePoint {
    up() {
      this.y++;
      return this;
    }
  },
  starter: class extends BarePoint {
    get up() {
      return new this.constructor(this.x, this.y - 1);
    }
  },
};

describe('the source of the solution.js hand-in', () => {
  for (const [name, Point] of Object.entries(dialects)) {
    it(`gives a shortest route, or none, in the ${name} dialect`, () => {
      const property = fc.property(scatteredMazes(12), (maze) => {
        const convert = ({ x, y }) => new Point(x, name === 'starter' ? maze.height - 1 - y : y);
        const route = solveMaze({
          startPoint: convert(maze.startPoint),
          endPoint: convert(maze.endPoint),
          isBlocked: (point) => maze.isBlocked(convert(point)),
        });
        const fewest = fewestMoves(maze);
        expect(route).to.have.length(fewest ?? 0);
        expect(arrives(maze, route)).to.equal(fewest !== null);
      });
      fc.assert(property, { seed: 1 });
    });
  }
});
