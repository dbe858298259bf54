import assert from 'node:assert/strict';
import { test } from 'node:test';
import { frames, usePages } from '../support/pages.mjs';

const pages = usePages();

async function openSheets(hash, options) {
  const server = await pages.startServer();
  return pages.visit(`${server.url}demo/worksheets.html#${hash}`, options);
}

const picturesOf = (page, selector) =>
  page.$$eval(selector, (all) => all.map(({ src }) => decodeURIComponent(src)));
const routeOf = (svg) => /<path d="M([^"]*)" stroke="#d9480f"/.exec(svg)?.[1].split(' ');

for (const format of ['A4', 'Letter']) {
  test(`on ${format}, each sheet has a page, and the answers have pages apart`, async () => {
    const page = await openSheets('count=8&size=large&seed=1');
    const pdf = Buffer.from(await page.pdf({ format })).toString('latin1');
    assert.equal(pdf.match(/\/Type \/Page\b/g).length, 8 + 2);
    assert.deepEqual((await picturesOf(page, '.sheet img')).filter(routeOf), []);
    assert.equal((await picturesOf(page, '.answers img')).filter(routeOf).length, 8);
  });
}

test('harder sheets have longer routes, and a set comes back from its address', async () => {
  const page = await openSheets('seed=1');
  const moves = [];
  for (const difficulty of ['easy', 'fair', 'hard']) {
    await page.select('[name=difficulty]', difficulty);
    await frames(page);
    moves.push((await picturesOf(page, '.answers img')).map((svg) => routeOf(svg).length / 2 - 1));
  }
  assert.deepEqual(moves, [
    [60, 60, 60, 60],
    [84, 88, 76, 88],
    [108, 108, 120, 108],
  ]);
  const sheets = await picturesOf(page, '.sheet img');
  await page.reload();
  assert.deepEqual(await picturesOf(page, '.sheet img'), sheets);
});
