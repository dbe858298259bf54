import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import {
  choose,
  click,
  controlOf,
  frames,
  mount,
  partOf,
  press,
  releaseMouseAfterEach,
  textOf,
  transfer,
  until,
} from '../../support/elements.js';
import { drawn } from '../formats/reading.js';

const CODES = '1 1 1 1 1\n1 2 0 3 1\n1 1 1 1 1';
const CLOSED = '#####\n#...#\n#.#.#\n#####';
const [WALL, OPEN, START, END] = ['7', '1', '2', '3'];

async function drop(element, text) {
  const before = partOf(element, 'preview')?.firstElementChild;
  element.dispatchEvent(transfer('drop', 'dataTransfer', text));
  await until(() => ![undefined, before].includes(partOf(element, 'preview')?.firstElementChild));
}

async function asking(text, attributes = '') {
  const element = await mount(`<maze-solver mode="edit" maze="S.E" ${attributes}></maze-solver>`);
  await drop(element, text);
  return element;
}

async function open(element) {
  await frames();
  await click(controlOf(element, 'Open the maze'));
  await until(() => !partOf(element, 'ask') && !partOf(element, 'progress'));
  return drawn(element.current);
}

/** Counts from the top left of a preview that is five cells wide. */
async function clickCell(element, column, row) {
  const { left, top, width } = partOf(element, 'preview').getBoundingClientRect();
  const position = [left + ((column + 0.5) * width) / 5, top + ((row + 0.5) * width) / 5];
  await sendMouse({ type: 'click', position: position.map(Math.round) });
}

describe('asking about an opened file', () => {
  releaseMouseAfterEach();

  it('opens it once each symbol is marked, and can be undone', async () => {
    const element = await asking(CODES);
    choose(element, '2', START);
    await frames();
    expect(controlOf(element, 'Open the maze').disabled).to.equal(true);
    choose(element, '3', END);
    expect(await open(element)).to.equal('#####/#S.E#/#####');
    await click(controlOf(element, 'Undo'));
    expect(drawn(element.current)).to.equal('S.E');
  });

  it('lets a usual symbol mean something else', async () => {
    const element = await asking('#X###\n#XXX#\n###X#');
    choose(element, 'X', OPEN);
    expect(await open(element)).to.equal('#S###/#...#/###E#');
  });

  it('offers 0 as the wall where it seems to be', async () => {
    const element = await asking('01000\n01110\n00010');
    expect(await open(element)).to.equal('#S###/#...#/###E#');
  });

  it('takes two clicks as the ends, but none on a wall', async () => {
    const element = await asking(CLOSED);
    for (const column of [2, 3, 1]) await clickCell(element, column, 2);
    expect(await open(element)).to.equal('#####/#...#/#E#S#/#####');
  });

  it('takes the ends from the keyboard, and keeps the focus in the element', async () => {
    const element = await asking(CLOSED);
    partOf(element, 'preview').focus();
    await press('ArrowDown', 'ArrowRight', ' ', 'ArrowDown', 'Enter', 'Tab', 'Tab', 'Tab', 'Enter');
    await until(() => element.current.width === 5);
    expect(drawn(element.current)).to.equal('#####/#S..#/#E#.#/#####');
    expect(element.shadowRoot.activeElement).to.equal(partOf(element, 'board'));
  });

  it('drops an end that has become a wall', async () => {
    const element = await asking(CLOSED);
    for (const column of [1, 3]) await clickCell(element, column, 2);
    choose(element, '.', WALL);
    await frames();
    expect(textOf(partOf(element, 'ask'))).to.include('Choose the start.');
  });

  it('starts afresh with the next file', async () => {
    const element = await asking(CODES);
    choose(element, '2', START);
    await drop(element, CODES.replace('2 0', '0 2'));
    expect(controlOf(element, '2').selectedIndex).to.equal(0);
  });

  it('asks when the element’s own ends do not fit the file', async () => {
    const element = await asking(CLOSED, 'start="0,0" end="2,0"');
    expect(textOf(partOf(element, 'ask'))).to.include('Choose the start.');
  });

  it('leaves the maze as it was on Cancel', async () => {
    const element = await asking(CODES);
    await click(controlOf(element, 'Cancel'));
    expect([partOf(element, 'ask'), partOf(element, 'error')]).to.eql([null, null]);
    expect(drawn(element.current)).to.equal('S.E');
  });

  it('shows symbols as text', async () => {
    const element = await asking('1,<b>,1\n1,0,1');
    expect(textOf(partOf(element, 'legend'))).to.include('<b>');
  });

  for (const lang of ['en', 'fa']) {
    it(`is accessible in ${lang}`, async () =>
      expect(await asking(CODES, `lang="${lang}"`)).to.be.accessible());
  }
});
