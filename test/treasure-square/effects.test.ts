import { expect } from '@open-wc/testing';
import { hideTreasures } from '../../components/treasure-square/engine/index.js';
import {
  click,
  expectError,
  frames,
  holdFetches,
  mount,
  partOf,
  press,
  record,
  releaseMouseAfterEach,
  textOf,
} from '../support/elements.js';

const LEVELS = 'levels="[[30,30],[170,70]]"';
const PLACED_SQUARE = '<div slot="square" style="position:absolute;left:200px;top:200px"></div>';

const squareOf = (element) => element.querySelector('[slot=square]') ?? partOf(element, 'square');
const allOf = (element, selector) => [...element.shadowRoot.querySelectorAll(selector)];
const isShown = (node) => node.getClientRects().length > 0;

/** Browsers from before `zoom` was standard give a box in unzoomed pixels. */
function boxOf(square) {
  const zoom = 'currentCSSZoom' in square ? 1 : Number(square.style.zoom || 1);
  const { left, top, width } = square.getBoundingClientRect();
  return { left: left * zoom, top: top * zoom, width: width * zoom };
}

function moveTo(element, { x, y }) {
  const square = squareOf(element);
  const { left, top, width } = boxOf(square);
  const zoom = width / square.offsetWidth;
  square.dispatchEvent(
    new MouseEvent('mousemove', { clientX: left + x * zoom, clientY: top + y * zoom }),
  );
}

function win(element) {
  for (const treasure of element.treasures) moveTo(element, treasure);
}

describe('<treasure-square> effects', () => {
  releaseMouseAfterEach();

  it('invite the first move, and then leave the shade to be seen', async () => {
    const element = await mount(`<treasure-square ${LEVELS}></treasure-square>`);
    const invites = () => isShown(partOf(element, 'invitation'));
    expect(invites()).to.equal(true);
    moveTo(element, { x: 100, y: 100 });
    expect(invites()).to.equal(false);
    moveTo(element, { x: 300, y: 100 });
    expect(invites()).to.equal(true);
  });

  it('take no pointer from the square, at rest or at the end', async () => {
    const element = await mount(`<treasure-square ${LEVELS}></treasure-square>`);
    const { left, top } = squareOf(element).getBoundingClientRect();
    for (const prepare of [() => {}, win]) {
      prepare(element);
      for (const place of [1, 7, 30, 100, 128, 254]) {
        const hit = element.shadowRoot.elementFromPoint(left + place, top + place);
        expect(hit === squareOf(element), `at ${place}`).to.equal(true);
      }
    }
  });

  const PLACES = {
    'the built-in square': ['', ''],
    'a right-to-left page': ['direction:rtl', ''],
    'a narrow box': ['width:128px', ''],
    'a scaled box': ['scale:0.5', ''],
    'the page’s own square': ['', PLACED_SQUARE],
  };
  for (const [place, [style, child]] of Object.entries(PLACES)) {
    it(`put a gem where the treasure lay, in ${place}`, async () => {
      const element = await mount(
        `<div style="${style}"><treasure-square ${LEVELS} effects="on">${child}</treasure-square></div>`,
      );
      win(element);
      const square = boxOf(squareOf(element));
      const gem = allOf(element, '.find .gem')[1].getBoundingClientRect();
      const scale = 256 / square.width;
      expect((gem.left + gem.width / 2 - square.left) * scale).to.be.closeTo(170, 1.5);
      expect((gem.top + gem.height / 2 - square.top) * scale).to.be.closeTo(70, 1.5);
    });
  }

  it('are off for a slotted square, or when asked', async () => {
    const element = await mount(`<treasure-square ${LEVELS}>${PLACED_SQUARE}</treasure-square>`);
    const shown = async () => (await frames(), isShown(partOf(element, 'progress')));
    expect(await shown()).to.equal(false);
    element.replaceChildren();
    expect(await shown()).to.equal(true);
    element.effects = 'off';
    win(element);
    expect(await shown()).to.equal(false);
    element.effects = 'ON';
    expect([await shown(), allOf(element, '.find').length]).to.eql([true, 2]);
    const events = record(element, 'treasure-error');
    element.effects = 'loud';
    await frames();
    expectError(element, 'unknown-choice', events);
  });

  it('count the finds, with few nodes in a long hunt', async () => {
    const element = await mount('<treasure-square></treasure-square>');
    element.levels = Array(400).fill([9, 9]);
    for (let find = 0; find < 100; find++) moveTo(element, { x: 9, y: 9 });
    expect(textOf(partOf(element, 'progress'))).to.contain('100 of 400 found');
    const counts = ['.find', '.pips .gem', '.unfound'].map((each) => allOf(element, each).length);
    expect(counts).to.eql([50, 8, 6]);
  });

  it('time only the search inside the square, and each hunt afresh', async () => {
    const element = await mount(`<treasure-square ${LEVELS}></treasure-square>`);
    const realNow = performance.now;
    const MOVES = {
      1000: [90, 90],
      3000: [30, 30],
      4000: [300, 9],
      60000: [9, 9],
      61500: [170, 70],
    };
    try {
      for (let hunt = 0; hunt < 2; hunt++) {
        element.reset();
        for (const [time, [x, y]] of Object.entries(MOVES)) {
          performance.now = () => Number(time);
          moveTo(element, { x, y });
        }
        expect(textOf(partOf(element, 'progress'))).to.contain('2 treasures in 4.5 s');
      }
    } finally {
      performance.now = realNow;
    }
  });

  it('offer Play again to the mouse and the keyboard, without moving the page', async () => {
    const element = await mount(`<treasure-square ${LEVELS}></treasure-square>`);
    const events = record(element, 'treasure-restart');
    const button = partOf(element, 'button');
    const { offsetHeight } = element;
    for (const activate of [() => click(button), () => (button.focus(), press('Enter'))]) {
      expect(isShown(button)).to.equal(false);
      win(element);
      expect(element.offsetHeight).to.equal(offsetHeight);
      await activate();
      expect([element.level, allOf(element, '.find').length]).to.eql([0, 0]);
      expect(element.shadowRoot.activeElement === squareOf(element)).to.equal(true);
    }
    expect(events).to.have.length(2);
  });
});

describe('<treasure-square> with a seed', () => {
  const requests = holdFetches();

  it('hides `count` treasures, and goes back to the built-in set without it', async () => {
    const element = await mount('<treasure-square count="5"></treasure-square>');
    const builtIn = element.treasures;
    expect(builtIn[0]).to.eql({ x: 184, y: 62 });
    element.seed = 7;
    expect(element.treasures).to.eql(hideTreasures({ seed: 7, count: 5 }));
    element.count = null;
    win(element);
    expect([element.levelCount, element.won]).to.eql([3, true]);
    element.seed = null;
    expect([element.treasures, element.level]).to.eql([builtIn, 0]);
  });

  it('gives way to levels, and fetches nothing again', async () => {
    const element = await mount('<treasure-square seed="1" src="a.json"></treasure-square>');
    Object.assign(element, { seed: 2, count: 9 });
    await frames();
    expect(requests).to.have.length(1);
    element.levels = [[1, 1]];
    expect(element.levelCount).to.equal(1);
  });

  it('keeps the last good count', async () => {
    const element = await mount('<treasure-square seed="1" count="4"></treasure-square>');
    const events = record(element, 'treasure-error');
    element.count = 51;
    await frames();
    expectError(element, 'not-whole-number', events);
    expect(element.levelCount).to.equal(4);
  });

  it('has the same treasures in a box of any width', async () => {
    const element = await mount('<treasure-square seed="7"></treasure-square>');
    for (const width of [101, 173.3, 200, 233.7, 255]) {
      element.style.width = `${width}px`;
      await frames();
      expect(element.treasures, `at ${width}`).to.eql(hideTreasures({ seed: 7 }));
    }
  });

  it('keeps its treasures within a resized square, and its progress', async () => {
    const element = await mount('<treasure-square seed="7"></treasure-square>');
    const events = record(element, 'treasure-error');
    moveTo(element, element.treasures[0]);
    element.style.setProperty('--treasure-size', '120px');
    expect(element.treasures).to.eql(hideTreasures({ seed: 7, width: 120, height: 120 }));
    await frames();
    expect([element.level, events]).to.eql([1, []]);
  });
});
