import { expect } from 'chai';
import fc from 'fast-check';
import {
  formatMaze,
  parseInlineMaze,
  parseMaze,
} from '../../../components/maze-solver/formats/index.js';
import { readStoredMaze } from '../../../components/maze-solver/formats/stored.js';
import { thrownBy } from '../../support/errors.js';
import { scatteredMazes } from '../../support/maze-reference.js';
import { drawn } from './reading.js';

describe('readStoredMaze', () => {
  it('reads every stored maze: as saved, on one line, and indented in a page', () => {
    const property = fc.property(scatteredMazes(8), (maze) => {
      const text = formatMaze(maze);
      for (const form of [text, drawn(maze), `\n${text.replace(/^/gm, '    ')}`]) {
        expect(readStoredMaze(form, true).equals(maze), form).to.equal(true);
      }
    });
    fc.assert(property, { seed: 1 });
  });

  it('agrees with the full readers on any text that it takes', () => {
    const noise = fc.constantFrom(' ', '  ', '\t', '\n', '\r\n', '/', '#', '.', 'S', '&');
    const edits = fc.array(fc.tuple(fc.nat(), noise), { maxLength: 3 });
    const indents = fc.constantFrom('', ' ', '  ', '\t', '\t ');
    let taken = 0;
    const property = fc.property(
      scatteredMazes(4),
      indents,
      edits,
      fc.boolean(),
      (maze, indent, changes, inline) => {
        const text = changes.reduce(
          (each, [place, insert]) => {
            const at = place % (each.length + 1);
            return each.slice(0, at) + insert + each.slice(at);
          },
          formatMaze(maze).replace(/^/gm, indent),
        );
        const stored = readStoredMaze(text, inline);
        if (!stored) return;
        taken++;
        expect(drawn(stored)).to.equal(drawn((inline ? parseInlineMaze : parseMaze)(text)));
      },
    );
    fc.assert(property, { seed: 1, numRuns: 2000 });
    expect(taken).to.be.above(300);
  });
});

describe('bytes that are not UTF-8', () => {
  /** In CP437, the full block is 0xDB. */
  const inCp437 = (text) =>
    Uint8Array.from(text, (symbol) => (symbol === '█' ? 0xdb : symbol.charCodeAt(0)));

  it('are never walls, whatever wall says', () => {
    for (const text of ['████\n█SE█\n████', '█,S,E,██', '["█SE█"]']) {
      for (const wall of [undefined, '█', '\ufffd', '#', '#█']) {
        expect(thrownBy(() => parseMaze(inCp437(text), { wall })).code, text).to.equal('not-text');
      }
    }
  });

  it('are floor once wall has found the walls', () => {
    for (const floor of ['\xb7', '\xa0']) {
      const inWindows1252 = Uint8Array.from(`####\n#S${floor}#\n##E#`, (each) =>
        each.charCodeAt(0),
      );
      expect(drawn(parseMaze(inWindows1252, { wall: '#' }))).to.equal('####/#S.#/##E#');
      expect(thrownBy(() => parseMaze(inWindows1252)).code).to.equal('not-text');
    }
  });

  it('do no harm in a title', () => {
    expect(drawn(parseMaze(inCp437('Labyrinthe d\xe9di\xe9\n\n#SE#')))).to.equal('#SE#');
  });
});
