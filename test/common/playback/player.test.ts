import { expect } from '@open-wc/testing';
import {
  click,
  choose,
  controlOf,
  frames,
  mount,
  partOf,
  press,
  record,
  until,
} from '../../support/elements.js';

const PLAYERS = {
  'brick-ball': {
    event: 'brick-playback',
    create: (attributes = '') =>
      mount(`<brick-ball seed="1" rounds="20" ${attributes}></brick-ball>`),
  },
  'maze-solver': {
    event: 'maze-playback',
    async create(attributes = '') {
      const element = await mount(`<maze-solver seed="1" ${attributes}></maze-solver>`);
      await element.solve();
      element.reset();
      return element;
    },
  },
};

/** Plays for one second on a screen of this refresh rate, with time under the test's control. */
function playOneSecond(element, hertz) {
  const real = { request: requestAnimationFrame, now: performance.now };
  let callback;
  window.requestAnimationFrame = (next) => ((callback = next), -1);
  performance.now = () => 0;
  try {
    element.reset();
    element.play();
    for (let frame = 1; frame <= hertz; frame++) callback((frame * 1000) / hertz);
    element.pause();
    return element.position;
  } finally {
    window.requestAnimationFrame = real.request;
    performance.now = real.now;
  }
}

for (const [tag, { event, create }] of Object.entries(PLAYERS)) {
  describe(`the player of <${tag}>`, () => {
    it('steps, seeks and resets within its timeline', async () => {
      const element = await create();
      const after = (action) => (action(), element.position);
      expect(after(() => element.step())).to.equal(1);
      expect(after(() => element.step(4))).to.equal(5);
      expect(after(() => element.step(-2))).to.equal(3);
      expect(after(() => element.step(-9))).to.equal(0);
      expect(after(() => element.seek(7.4))).to.equal(7);
      expect(after(() => element.seek(NaN))).to.equal(7);
      expect(after(() => element.seek(Infinity))).to.equal(element.duration);
      expect(after(() => element.reset())).to.equal(0);
    });

    it('plays to the end, says so, and plays again from the start', async () => {
      const element = await create('rate="5000"');
      const events = record(element, event);
      element.play();
      element.pause();
      element.play();
      await until(() => !element.playing);
      expect(events.map(([, { state }]) => state)).to.eql([
        'playing',
        'paused',
        'playing',
        'ended',
      ]);
      expect(element.position).to.equal(element.duration);
      element.play();
      expect([element.position, element.playing]).to.eql([0, true]);
    });

    it('is at the same step after a second at 60 Hz and at 144 Hz', async () => {
      const element = await create('rate="37"');
      expect([60, 144].map((hertz) => playOneSecond(element, hertz))).to.eql([37, 37]);
      await frames();
      choose(element, 'Playback speed', '4');
      expect(playOneSecond(element, 60)).to.equal(148);
    });

    it('loops', async () => {
      const element = await create('loop rate="20"');
      element.seek(element.duration - 1);
      element.play();
      await until(() => element.position < element.duration - 1);
      expect(element.playing).to.equal(true);
    });

    it('keeps button, state and motion in agreement when scrubbed', async () => {
      const element = await create('rate="20"');
      await click(controlOf(element, 'Play'));
      expect(element.playing).to.equal(true);
      await click(partOf(element, 'scrubber'));
      const { position } = element;
      expect(position / element.duration).to.be.closeTo(0.5, 0.05);
      await frames(8);
      expect([element.playing, element.position]).to.eql([false, position]);
      expect(controlOf(element, 'Pause')).to.equal(undefined);
      partOf(element, 'scrubber').focus();
      await press('ArrowRight');
      expect(element.position).to.equal(position + 1);
    });

    it('has buttons for each move', async () => {
      const element = await create();
      await frames();
      const positions = [];
      for (const name of ['Step forward', 'Step forward', 'Step back', 'Back to the start']) {
        await click(controlOf(element, name));
        positions.push(element.position);
      }
      expect(positions).to.eql([1, 2, 1, 0]);
    });

    it('holds still while removed, hidden or off screen, and then goes on', async () => {
      const element = await create('rate="60"');
      const box = element.parentElement;
      const absences = [
        [() => element.remove(), () => box.append(element)],
        [() => (box.hidden = true), () => (box.hidden = false)],
        [() => (box.style.marginTop = '9000px'), () => (box.style.marginTop = '')],
      ];
      element.play();
      for (const [leave, comeBack] of absences) {
        leave();
        await frames(4);
        const { position } = element;
        await frames(6);
        expect([element.position, element.playing]).to.eql([position, true]);
        comeBack();
        await until(() => element.position > position);
      }
    });

    it('shows only the control groups that are listed', async () => {
      const element = await create('controls="none"');
      await frames();
      expect(partOf(element, 'timeline')).to.equal(null);
      element.controls = 'Timeline';
      await frames();
      expect(partOf(element, 'timeline')).not.to.equal(null);
    });
  });
}
