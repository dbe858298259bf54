import { expect } from '@open-wc/testing';
import { Viewport } from '../../../components/maze-solver/board/viewport.js';
import { canvasOf, colourAt, drag, pictureOf } from '../../support/board.js';
import {
  click,
  controlOf,
  frames,
  mount,
  partOf,
  press,
  releaseMouseAfterEach,
  until,
} from '../../support/elements.js';

const COLOURS =
  '--maze-wall:#f00;--maze-floor:#00f;--maze-visited:#0f0;--maze-frontier:#ff0;--maze-route:#0ff';
const large = () =>
  mount('<maze-solver seed="1" cols="201" rows="201" style="width:400px"></maze-solver>');

describe('the maze’s picture', () => {
  it('shows the search, its frontier and then the route, in the page’s colours', async () => {
    const element = await mount(
      `<maze-solver maze="S...E/#.###" dir="rtl" style="${COLOURS}"></maze-solver>`,
    );
    await element.solve();
    element.pause();
    element.seek(2);
    await frames();
    const cells = [
      [0, 0],
      [1, 1],
      [2, 1],
      [3, 1],
    ].map(([x, y]) => colourAt(element, x, y, 0.3));
    expect(cells).to.eql(['255,0,0', '0,255,0', '255,255,0', '0,0,255']);
    element.seek(Infinity);
    await frames();
    expect(colourAt(element, 3, 1)).to.equal('0,255,255');
  });

  it('follows a change of colour or colour scheme while idle', async () => {
    const element = await mount('<maze-solver maze="S.E/###"></maze-solver>');
    const light = colourAt(element, 1, 1);
    element.style.colorScheme = 'dark';
    await until(() => colourAt(element, 1, 1) !== light);
    element.style.setProperty('--maze-wall', 'rgb(1 2 3)');
    await until(() => colourAt(element, 1, 0) === '1,2,3');
    expect(colourAt(element, 1, 1)).to.equal('17,21,27');
  });

  for (const side of [21, 151, 901]) {
    it(`depends on the position alone at ${side}×${side}`, async () => {
      const element = await mount(
        `<maze-solver seed="1" braid=".5" cols="${side}" rows="${side}" style="width:400px"></maze-solver>`,
      );
      const { visited } = await element.solve();
      element.pause();
      const pictureAfter = async (...positions) => {
        for (const position of positions) {
          element.seek(position);
          await element.updateComplete;
        }
        return pictureOf(element);
      };
      await frames();
      for (const target of [visited >> 1, element.duration - 3]) {
        const steps = [60, 31, 30, 7, 0].map((back) => target - back * Math.ceil(side / 30));
        const played = await pictureAfter(...steps);
        expect(played === (await pictureAfter(element.duration, target)), `at ${target}`).to.equal(
          true,
        );
        expect(played === (await pictureAfter(0))).to.equal(false);
      }
    });
  }

  it('has a floor in a maze of one cell', async () => {
    const element = await mount(`<maze-solver maze="&" style="${COLOURS}"></maze-solver>`);
    expect(colourAt(element, 0, 0, 0.45)).to.equal('0,0,255');
  });

  it('is drawn when revealed', async () => {
    const element = await mount(
      `<div hidden><maze-solver maze="S.E/###" style="${COLOURS}"></maze-solver></div>`,
    );
    element.parentElement.hidden = false;
    await frames(3);
    expect(colourAt(element, 1, 0)).to.equal('255,0,0');
  });

  it('fits fifty small boxes, each with its own maze', async () => {
    const boxes = Array.from(
      { length: 50 },
      (_, seed) => `<div style="float:left;width:120px;height:120px">
        <maze-solver seed="${seed}" rows="${11 + seed}" controls="none"></maze-solver></div>`,
    );
    await mount(boxes.join(''));
    const elements = [...document.querySelectorAll('maze-solver')];
    for (const element of elements) {
      const { width, height } = canvasOf(element);
      expect(Math.max(element.offsetWidth, element.offsetHeight, width, height)).to.be.at.most(120);
      expect(partOf(element, 'card').scrollHeight).to.be.at.most(120);
    }
    expect(new Set(elements.map(pictureOf)).size).to.equal(50);
  });
});

describe('zooming and panning', () => {
  releaseMouseAfterEach();

  it('keeps the point under the anchor, and the maze on the canvas', () => {
    const whole = new Viewport({ width: 100, height: 50 }, { width: 400, height: 400 });
    const anchor = { x: 301, y: 201 };
    expect([whole.scale, whole.top]).to.eql([4, 100]);
    expect(whole.zoomed(4, anchor).cellAt(anchor)).to.eql(whole.cellAt(anchor));
    expect(whole.zoomed(4).panned(1e6, -1e6).visible).to.eql({
      from: { x: 0, y: 25 },
      to: { x: 26, y: 50 },
    });
    expect([whole.zoomed(0).zoom, whole.zoomed(1e9).scale]).to.eql([1, 50]);
    expect(whole.zoomed(4).resized({ width: 800, height: 800 }).visible).to.eql(
      whole.zoomed(4).visible,
    );
  });

  it('works by keyboard, buttons and dragging', async () => {
    const element = await large();
    const pictures = [pictureOf(element)];
    const note = () => pictures.push(pictureOf(element));
    partOf(element, 'board').focus();
    await press('=').then(note);
    await press('ArrowRight').then(note);
    await click(controlOf(element, 'Zoom in')).then(note);
    await drag(element, [100, 100], [60, 80]).then(note);
    expect(new Set(pictures).size).to.equal(5);
    await click(controlOf(element, 'Show the whole maze'));
    expect(pictureOf(element) === pictures[0]).to.equal(true);
  });

  it('leaves the wheel and the arrows to the page unless it can use them', async () => {
    const element = await large();
    const isTaken = (event) => !canvasOf(element).dispatchEvent(event);
    const wheel = (init) => isTaken(new WheelEvent('wheel', { cancelable: true, ...init }));
    const arrow = () =>
      isTaken(new KeyboardEvent('keydown', { key: 'ArrowDown', bubbles: true, cancelable: true }));
    expect([wheel({ deltaY: 50 }), arrow()]).to.eql([false, false]);
    expect([wheel({ deltaY: -50, ctrlKey: true }), wheel({ deltaY: 5 })]).to.eql([true, false]);
    partOf(element, 'board').focus();
    expect([arrow(), wheel({ deltaY: 1e4 }), wheel({ deltaY: 50 })]).to.eql([true, true, false]);
  });

  it('pinches, and takes back what the first finger drew', async () => {
    const element = await large();
    element.mode = 'edit';
    await frames();
    const [before, picture] = [element.toText(), pictureOf(element)];
    const { left, top } = canvasOf(element).getBoundingClientRect();
    const finger = (type, pointerId, x) => {
      const init = {
        pointerId,
        pointerType: 'touch',
        isPrimary: pointerId === 1,
        clientX: left + x,
        clientY: top + 99,
      };
      canvasOf(element).dispatchEvent(new PointerEvent(type, init));
    };
    finger('pointerdown', 1, 100);
    finger('pointerdown', 2, 140);
    finger('pointermove', 2, 260);
    finger('pointerup', 1, 100);
    finger('pointerup', 2, 260);
    await frames();
    expect([element.toText() === before, pictureOf(element) === picture]).to.eql([true, false]);
  });
});
