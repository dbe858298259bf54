import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { canvasOf, drag, rowsOf, screenPointOf } from '../../support/board.js';
import {
  choose,
  click,
  controlOf,
  expectError,
  frames,
  mount,
  moveMouse,
  partOf,
  press,
  pressHolding,
  record,
  releaseMouseAfterEach,
  spoken,
  textOf,
  transfer,
  until,
} from '../../support/elements.js';

const OPEN = 'S..../...../....E';
const editor = (style = '') =>
  mount(
    `<div style="width:400px;${style}"><maze-solver maze="${OPEN}" mode="edit"></maze-solver></div>`,
  );

describe('<maze-solver mode="edit">', () => {
  releaseMouseAfterEach();

  it('draws and erases without gaps, one change and one undo for each stroke', async () => {
    const element = await editor();
    const events = record(element, 'maze-change', 'maze-result', 'maze-load');
    await drag(element, [0, 1], [3, 1]);
    expect(rowsOf(element)).to.equal('S..../####./....E');
    await drag(element, [1, 1], [2, 1]);
    expect(rowsOf(element)).to.equal('S..../#..#./....E');
    expect(events.map(([type]) => type)).to.eql(['maze-change', 'maze-change']);
    await click(controlOf(element, 'Undo'));
    expect(rowsOf(element)).to.equal('S..../####./....E');
    await click(controlOf(element, 'Redo'));
    expect([rowsOf(element), element.maze]).to.eql(['S..../#..#./....E', OPEN]);
  });

  it('drags the start and end, but not onto a wall', async () => {
    const element = await editor();
    await drag(element, [2, 1]);
    await drag(element, [0, 2], [1, 1], [2, 1]);
    await drag(element, [4, 0], [4, 2]);
    expect(rowsOf(element)).to.equal('....E/.S#../.....');
  });

  it('clears the old route and solves again, silently', async () => {
    const element = await editor();
    await element.solve();
    await drag(element, [2, 0], [2, 2]);
    expect(textOf(partOf(element, 'verdict'))).to.contain('no route');
    expect([partOf(element, 'key'), spoken(element), element.playing]).to.eql([null, '', false]);
  });

  it('solves a large maze again too', async () => {
    const element = await mount('<maze-solver mode="edit" cols="301" rows="301"></maze-solver>');
    await until(() => element.duration > 0);
    expect(element.position).to.equal(element.duration);
  });

  it('stops drawing when the button was released out of sight', async () => {
    const element = await editor();
    await moveMouse(...screenPointOf(element, 0, 0));
    await sendMouse({ type: 'down' });
    await moveMouse(5, 590);
    await sendMouse({ type: 'up' });
    await moveMouse(...screenPointOf(element, 3, 1));
    expect(rowsOf(element)).to.equal('S..../...../#...E');
  });

  for (const style of ['transform:scale(.5)', 'zoom:1.5', 'direction:rtl']) {
    it(`edits the cell that is pointed at under ${style}`, async () => {
      const element = await editor(style);
      // A probe sees the screen as the mouse does, whatever a browser reports under zoom.
      const isOn = (x, y) => element.shadowRoot.elementFromPoint(x, y) === canvasOf(element);
      const across = Array.from({ length: 790 }, (_, x) => x);
      const down = across.slice(0, 590).filter((y) => isOn(200, y));
      const columns = across.filter((x) => isOn(x, down[5]));
      await sendMouse({
        type: 'click',
        position: [columns[(columns.length * 0.7) | 0], down[(down.length * 0.15) | 0]],
      });
      await frames();
      expect(rowsOf(element)).to.equal('S..#./...../....E');
    });
  }

  it('does everything by keyboard, and says what is under the cursor', async () => {
    const element = await editor();
    partOf(element, 'board').focus();
    await press('ArrowUp', 'ArrowRight', ' ');
    expect(spoken(element)).to.equal('(1, 2): Wall');
    await pressHolding('Shift', 'ArrowDown');
    await press('ArrowRight', 's', 'ArrowRight', 'e', 'x');
    expect(rowsOf(element)).to.equal('.#.../.#SE./.....');
    await pressHolding('Control', 'z', 'z', 'y');
    expect(rowsOf(element)).to.equal('.#.../.#S../....E');
  });

  it('opens files by button, drop and paste, and can undo that', async () => {
    const element = await editor();
    const events = record(element, 'maze-change');
    const picker = element.shadowRoot.querySelector('[type=file]');
    picker.files = transfer('change', 'data', new File(['S.E'], 'a.txt')).data.files;
    picker.dispatchEvent(new Event('change'));
    await until(() => events.length === 1);
    expect(canvasOf(element).dispatchEvent(transfer('dragover', 'dataTransfer', ''))).to.equal(
      false,
    );
    canvasOf(element).dispatchEvent(
      transfer('drop', 'dataTransfer', new File(['S,0,0,E'], 'b.csv')),
    );
    await until(() => events.length === 2);
    expect(rowsOf(element)).to.equal('S..E');
    partOf(element, 'board').focus();
    document.body.dispatchEvent(transfer('paste', 'clipboardData', 'E#S'));
    await until(() => events.length === 3);
    await pressHolding('Control', 'z', 'z', 'z');
    expect(rowsOf(element)).to.equal(OPEN);
  });

  it('keeps the maze and its edits when a file fails', async () => {
    const element = await editor();
    const events = record(element, 'maze-error');
    await drag(element, [2, 1]);
    element.dispatchEvent(transfer('drop', 'dataTransfer', new File(['S?E'], 'bad.txt')));
    await until(() => events.length);
    expectError(element, 'unknown-symbol', events);
    expect(rowsOf(element)).to.equal('S..../..#../....E');
    await click(controlOf(element, 'Undo'));
    expect(rowsOf(element)).to.equal(OPEN);
  });

  it('opens a file that had no markers once it is given a start and an end', async () => {
    const element = await editor();
    const events = record(element, 'maze-error');
    element.dispatchEvent(transfer('drop', 'dataTransfer', '####\n#..#\n####'));
    await until(() => events.length);
    Object.assign(element, { start: '1,1', end: '2,1' });
    await until(() => element.current.width === 4);
    expect(rowsOf(element)).to.equal('####/#SE#/####');
  });

  it('can undo a Generate that replaced an edit', async () => {
    const element = await editor();
    await drag(element, [2, 1]);
    await element.generate();
    await frames();
    await click(controlOf(element, 'Undo'));
    expect(rowsOf(element)).to.equal('S..../..#../....E');
  });

  it('drags a start by any part of a dot that is larger than its cell', async () => {
    const cells = Array(201).fill('.'.repeat(201)).join('/');
    const element = await mount(
      `<maze-solver maze="${cells}" start="50,150" end="9,9" mode="edit" style="width:400px"></maze-solver>`,
    );
    await drag(element, [51.2, 150], [100, 150]);
    expect([element.toText().includes('#'), Math.round(element.current.startPoint.x / 10)]).to.eql([
      false,
      10,
    ]);
  });

  it('undoes by keyboard after a click on Undo', async () => {
    const element = await editor();
    await drag(element, [1, 1]);
    await drag(element, [3, 1]);
    await click(controlOf(element, 'Undo'));
    await pressHolding('Control', 'z');
    expect(rowsOf(element)).to.equal(OPEN);
  });

  it('keeps a refusal on show, and so the board in place, until a stroke is over', async () => {
    const element = await editor();
    element.dispatchEvent(transfer('drop', 'dataTransfer', 'S?E'));
    await until(() => partOf(element, 'error'));
    await drag(element, [1, 1], [2, 1]);
    expect([rowsOf(element), partOf(element, 'error')]).to.eql(['S..../.##../....E', null]);
  });

  it('changes nothing in view mode', async () => {
    const element = await editor();
    choose(element, 'Mode', 'view');
    await frames();
    await drag(element, [2, 1], [3, 1]);
    element.dispatchEvent(transfer('drop', 'dataTransfer', 'S.E'));
    await frames(4);
    expect(rowsOf(element)).to.equal(OPEN);
  });
});
