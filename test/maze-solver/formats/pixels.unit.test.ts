import { expect } from 'chai';
import { mazeFromPixels } from '../../../components/maze-solver/formats/index.js';
import { thrownBy } from '../../support/errors.js';
import { drawn } from './reading.js';

const COLOURS = {
  '#': [0, 0, 0, 255],
  n: [20, 30, 140, 255],
  '.': [255, 255, 255, 255],
  y: [240, 220, 0, 255],
  ' ': [0, 0, 0, 0],
};

const picture = (...rows) => ({
  width: rows[0].length,
  height: rows.length,
  data: [...rows.join('')].flatMap((symbol) => COLOURS[symbol]),
});

describe('mazeFromPixels', () => {
  it('takes dark as wall, and light or transparent as open', () => {
    expect(drawn(mazeFromPixels(picture('#.n', '#y#', 'n #')))).to.equal('#S#/#.#/#E#');
  });

  it('crops the margin, and counts given points from what is left', () => {
    const framed = picture('......', '..#.#.', '..#.#.', '      ');
    expect(drawn(mazeFromPixels(framed))).to.equal('#S#/#E#');
    expect(drawn(mazeFromPixels(framed, { start: '1,0', end: '1,1' }))).to.equal('#E#/#S#');
  });

  it('keeps the whole of a picture with no walls', () => {
    expect(drawn(mazeFromPixels(picture('...'), { start: '0,0', end: '2,0' }))).to.equal('S.E');
  });

  it('refuses a picture past the limit', () => {
    const wide = { width: 4097, height: 1, data: [] };
    expect(thrownBy(() => mazeFromPixels(wide)).code).to.equal('maze-too-large');
  });
});
