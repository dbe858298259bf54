import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import {
  distances,
  generateMaze,
  GENERATORS,
  mazeToSvg,
  parseMaze,
} from '../../../components/maze-solver/engine/index.js';
import { fewestMoves, scatteredMazes } from '../../support/maze-reference.js';

const SCALE = 20;

/** Returns the darkness, from 0 to 1, of each pixel. */
async function darknessOf(maze, options) {
  const [width, height] = [maze.width * SCALE, maze.height * SCALE];
  const image = new Image(width, height);
  image.src = `data:image/svg+xml,${encodeURIComponent(mazeToSvg(maze, options))}`;
  await image.decode();
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext(
    '2d',
  );
  context.drawImage(image, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  return Array.from({ length: width * height }, (_, pixel) => 1 - data[4 * pixel + 1] / 255);
}

describe('mazeToSvg with thin walls', () => {
  for (const generator of GENERATORS) {
    it(`marks under 20% of a ${generator} sheet, its answer aside`, async () => {
      for (const side of [18, 21]) {
        const pixels = await darknessOf(
          generateMaze({ cols: side, rows: side, generator, seed: 1 }),
          { look: 'lines' },
        );
        expect(pixels.filter((darkness) => darkness > 0.25).length / pixels.length).to.be.within(
          0.05,
          0.2,
        );
      }
    });
  }

  it('inks every wall of any maze and both its ends, and no other open cell', async () => {
    const property = fc.asyncProperty(scatteredMazes(7), async (maze) => {
      const pixels = await darknessOf(maze, { look: 'lines' });
      const { width, height, startPoint, endPoint } = maze;
      maze.toCells().forEach((isWall, cell) => {
        const [x, row] = [cell % width, Math.floor(cell / width)];
        const isEnd = [startPoint, endPoint].some((end) => end.equals({ x, y: height - 1 - row }));
        const darkness = pixels[(row + 0.5) * SCALE * width * SCALE + (x + 0.5) * SCALE];
        expect(darkness > 0.04, `${x},${row}`).to.equal(Boolean(isWall) || isEnd);
      });
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it('draws a route that is given, or a shortest one', () => {
    const maze = parseMaze('S.\n#E');
    expect(mazeToSvg(maze, { route: true }))
      .to.equal(mazeToSvg(maze, { route: ['→', '↓'] }))
      .and.contain('M0.5 0.5 1.5 0.5 1.5 1.5');
    expect(mazeToSvg(maze)).not.to.contain('1.5 0.5');
  });
});

describe('distances', () => {
  it('lists the top row first, with -1 where there is no way', () => {
    expect([...distances(parseMaze('S.#.\n#E##'))]).to.eql([0, 1, -1, -1, -1, 2, -1, -1]);
  });

  it('gives the end the length of a shortest route', () => {
    const property = fc.property(scatteredMazes(12), (maze) => {
      const { x, y } = maze.endPoint;
      expect(distances(maze)[(maze.height - 1 - y) * maze.width + x]).to.equal(
        fewestMoves(maze) ?? -1,
      );
    });
    fc.assert(property, { seed: 1 });
  });
});
