import { expect } from 'chai';
import { finish } from '../../../components/common/engine/task.js';
import { gradingCases } from '../../../components/maze-solver/judge/cases.js';
import { formatMaze, solveMaze } from '../../../components/maze-solver/engine/index.js';
import { solving } from '../../../components/maze-solver/judge/built-in.js';

describe('grading cases', () => {
  it('are fair for any seed', () => {
    for (let seed = 0; seed < 40; seed++) {
      const cases = gradingCases(seed);
      const [core, extra] = ['core', 'extra'].map((group) =>
        cases.filter((each) => each.group === group),
      );
      expect([core.length, extra.length]).to.eql([12, 8]);
      for (const { maze } of core) {
        expect(solveMaze(maze).length).to.be.above(0);
        expect(maze.width * maze.height).to.be.within(140, 380);
      }
      for (const { kind, maze } of extra) {
        const moves = solveMaze(maze)?.length;
        if (kind === 'case-sealed') expect(moves).to.equal(undefined);
        else expect(moves).to.be.within(...(kind === 'case-same' ? [0, 0] : [1, 2000]));
      }
      const rings = core.find(({ kind }) => kind === 'case-rings');
      expect(finish(solving(rings.maze, 'wall-follower')).outcome.verdict).to.equal('end-missed');
    }
  });

  it('depend on the seed alone', () => {
    const textOf = (seed) =>
      gradingCases(seed)
        .map(({ maze }) => formatMaze(maze))
        .join();
    expect(textOf(7)).to.equal(textOf('7')).and.not.equal(textOf(8));
  });
});
