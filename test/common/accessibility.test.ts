import { expect } from '@open-wc/testing';
import { frames, mount } from '../support/elements.js';
import { returning, statementBfs } from '../support/solutions.mjs';

const SMALL = 'maze="S.#/..E"';
const EXERCISE = `<maze-solver ${SMALL}><textarea slot="solution" aria-label="Code"></textarea></maze-solver>`;
const toEnd = (element) => element.seek(Infinity);
const win = (element) => {
  const square = element.shadowRoot.querySelector('#square');
  const { left, top } = square.getBoundingClientRect();
  square.dispatchEvent(new MouseEvent('mousemove', { clientX: left + 5, clientY: top + 5 }));
};

const STATES = {
  'a treasure hunt': ['<treasure-square hint></treasure-square>'],
  'a won hunt': ['<treasure-square levels="[[5,5]]"></treasure-square>', win],
  'the page’s own square': [
    '<treasure-square><div slot="level"></div><div slot="square"></div></treasure-square>',
  ],
  'bad levels': ['<treasure-square levels="x"></treasure-square>'],
  'a maze': ['<maze-solver></maze-solver>'],
  'a solved maze': [
    '<maze-solver cols="151"></maze-solver>',
    (maze) => maze.solve().then(() => toEnd(maze)),
  ],
  'a maze being made': [
    '<maze-solver></maze-solver>',
    (maze) => Object.assign(maze, { cols: 3000, rows: 3000 }),
  ],
  'an edited maze': ['<maze-solver mode="edit"></maze-solver>'],
  'a walked maze': ['<maze-solver mode="play"></maze-solver>'],
  'a finished walk': ['<maze-solver mode="play" maze="&." fog="2"></maze-solver>', () => frames(5)],
  'a figure': ['<maze-solver bare look="lines" overlay="heat numbers" at="9"></maze-solver>'],
  'a failed grading': [EXERCISE, (maze) => maze.grade('', { mazes: ['S.E'] })],
  'a failed run': [EXERCISE, (maze) => maze.run(returning('console.log(maze.width), ["↑"]'))],
  'a graded solution': [EXERCISE, (maze) => maze.grade(statementBfs, { mazes: ['S.E', 'S#E'] })],
  'a bad maze': ['<maze-solver cols="0"></maze-solver>'],
  'a brick game': ['<brick-ball seed="1"></brick-ball>'],
  'a hit': ['<brick-ball seed="3"></brick-ball>', (game) => game.seek(27)],
  'a finished game': ['<brick-ball seed="1" length="300"></brick-ball>', toEnd],
  'a bad field': ['<brick-ball length="2"></brick-ball>'],
};

const PAGES = {
  'light English': 'lang="en" style="background:#fff"',
  'dark Persian': 'lang="fa" dir="rtl" style="color-scheme:dark;background:#111;color:#eee"',
};

describe('axe', () => {
  for (const [state, [markup, prepare]] of Object.entries(STATES)) {
    for (const [page, attributes] of Object.entries(PAGES)) {
      it(`passes ${state} in ${page}`, async () => {
        const element = await mount(`<div ${attributes}>${markup}</div>`);
        await prepare?.(element);
        await frames();
        await expect(element).to.be.accessible();
      });
    }
  }
});
