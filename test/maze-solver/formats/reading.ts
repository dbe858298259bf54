import { expect } from 'chai';
import { formatMaze, parseMaze } from '../../../components/maze-solver/formats/index.js';
import { thrownBy } from '../../support/errors.js';

/** A maze in the stored format, on one line. */
export const drawn = (maze) => formatMaze(maze).trim().replaceAll('\n', '/');

/** One test for each `name: [text, drawing, options]`. */
export function itReads(cases) {
  for (const [name, [text, drawing, options]] of Object.entries(cases)) {
    it(`reads ${name}`, () => expect(drawn(parseMaze(text, options))).to.equal(drawing));
  }
}

/** One test for each `name: [text, code, params, options]`. */
export function itRefuses(cases) {
  for (const [name, [text, code, params = {}, options]] of Object.entries(cases)) {
    it(`refuses ${name}`, () => {
      const error = thrownBy(() => parseMaze(text, options));
      expect({ code: error.code, ...error.params }).to.include({ code, ...params });
      expect(error.message).not.to.match(/\{\w+\}/);
    });
  }
}
