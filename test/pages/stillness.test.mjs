import assert from 'node:assert/strict';
import { test } from 'node:test';
import { boxOf, frames, SCRIPT, usePages } from '../support/pages.mjs';

const pages = usePages();

const GAMES = `<treasure-square levels="[[30,30]]"></treasure-square>
  <brick-ball seed="7" rate="0.001"></brick-ball>`;

/** Wins the hunt and plays on from a hit, under a strict policy. */
async function playBoth(motion) {
  const page = await pages.open(SCRIPT + GAMES, {
    media: { 'prefers-reduced-motion': motion },
    headers: { 'content-security-policy': "default-src 'self'" },
  });
  await page.$eval('brick-ball', (game) => game.seek(9));
  await frames(page);
  const before = await boxOf(page, '>>> [part=ball]');
  const moving = await page.evaluate(async () => {
    const [treasure, brick] = document.querySelectorAll('treasure-square, brick-ball');
    const { left, top } = treasure.shadowRoot.querySelector('#square').getBoundingClientRect();
    const isMoving = (game) => game.shadowRoot.getAnimations().length > 0;
    brick.play();
    await brick.updateComplete;
    treasure.dispatchEvent(new MouseEvent('mousemove', { clientX: left + 30, clientY: top + 30 }));
    return { won: treasure.won, treasure: isMoving(treasure), brick: isMoving(brick) };
  });
  return { moving, before, after: await boxOf(page, '>>> [part=ball]') };
}

test('a find and a hit are animated, with no violation of a strict policy', async () => {
  const { moving } = await playBoth('no-preference');
  assert.deepEqual(moving, { won: true, treasure: true, brick: true });
});

test('with reduced motion both are still, and the ball keeps to its cell', async () => {
  const { moving, before, after } = await playBoth('reduce');
  assert.deepEqual(moving, { won: true, treasure: false, brick: false });
  assert.equal(after.left, before.left);
});
