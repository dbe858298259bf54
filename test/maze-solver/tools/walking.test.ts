import { expect } from '@open-wc/testing';
import { drag } from '../../support/board.js';
import {
  click,
  controlOf,
  frames,
  mount,
  partOf,
  press,
  record,
  releaseMouseAfterEach,
  spoken,
  until,
} from '../../support/elements.js';

const walker = () =>
  mount('<maze-solver maze="S.#/..E" mode="play" style="width:360px"></maze-solver>');

describe('<maze-solver mode="play">', () => {
  releaseMouseAfterEach();

  it('says which ways are open, and scores the walk against the shortest', async () => {
    const element = await walker();
    const events = record(element, 'maze-result');
    expect(spoken(element)).to.equal('At (0, 1). Open: Right, Down.');
    partOf(element, 'board').focus();
    await press('ArrowRight', 'ArrowRight');
    expect(spoken(element)).to.equal('Wall. At (1, 1). Open: Left, Down.');
    await press('ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowRight', 'ArrowLeft');
    await until(() => events.length);
    expect(events).to.have.length(1);
    expect(events[0][1]).to.include({
      verdict: 'valid',
      by: 'player',
      key: '↓→→',
      moves: 5,
      shortest: 3,
      message: 'Reached the end in 5 moves; the shortest route takes 3.',
    });
    await click(controlOf(element, 'Start again'));
    expect(spoken(element)).to.contain('At (0, 1)');
  });

  it('moves by swipes and by its buttons', async () => {
    const element = await walker();
    await drag(element, [0, 1], [0, 0]);
    await drag(element, [0, 1], [2, 1]);
    expect(spoken(element)).to.contain('At (1, 0)');
    await click(controlOf(element, 'Up'));
    expect(spoken(element)).to.contain('At (1, 1)');
  });

  it('hides an earlier answer', async () => {
    const element = await mount('<maze-solver></maze-solver>');
    await element.solve();
    element.mode = 'play';
    await frames();
    expect([element.duration, element.playing]).to.eql([0, false]);
  });
});
