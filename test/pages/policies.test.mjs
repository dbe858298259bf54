import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ALL_THREE, boxOf, frames, SCRIPT, textOf, usePages } from '../support/pages.mjs';

const pages = usePages();

const withPolicy = (policy) => ({ 'content-security-policy': policy });
const RIGHT = 'const solveMaze = () => [Direction.RIGHT]';

test("under default-src 'self' everything works, with no violation", async () => {
  const page = await pages.open(SCRIPT + ALL_THREE, { headers: withPolicy("default-src 'self'") });
  const verdict = await page.evaluate(async () => {
    const maze = Object.assign(document.querySelector('maze-solver'), { cols: 1201, rows: 1001 });
    document.querySelector('brick-ball').seek(3);
    return (await maze.solve()).verdict;
  });
  await frames(page);
  const [ball, field] = [
    await boxOf(page, '>>> [part=ball]'),
    await boxOf(page, '>>> [part=field]'),
  ];
  assert.equal(verdict, 'valid');
  assert.ok(ball.left > field.left + field.width / 4);
});

const FORBIDDING = [
  "default-src 'self'",
  "script-src 'self' 'unsafe-inline'",
  "script-src 'self' 'unsafe-inline'; worker-src blob:",
  "require-trusted-types-for 'script'",
];
for (const policy of FORBIDDING) {
  test(`under ${policy}, run and grade name the directives that they need`, async () => {
    const page = await pages.open(`${SCRIPT}<maze-solver maze="SE"></maze-solver>`, {
      headers: withPolicy(policy),
      expectedError: /Content Security Policy|Trusted/,
    });
    const codes = await page.$eval(
      'maze-solver',
      (maze, source) =>
        Promise.all(
          [maze.run(source), maze.grade(source)].map((work) => work.catch(({ code }) => code)),
        ),
      RIGHT,
    );
    assert.deepEqual(codes, ['sandbox-unavailable', 'sandbox-unavailable']);
    assert.match(
      await textOf(page, '>>> [part=error]'),
      /script-src 'unsafe-inline' blob:; worker-src blob:/,
    );
  });
}

test('those directives are enough', async () => {
  const headers = withPolicy(
    "default-src 'self'; script-src 'self' 'unsafe-inline' blob:; worker-src blob:",
  );
  const page = await pages.open(`${SCRIPT}<maze-solver maze="SE"></maze-solver>`, { headers });
  assert.equal(
    (await page.$eval('maze-solver', (maze, source) => maze.run(source), RIGHT)).verdict,
    'valid',
  );
});

test('a solution cannot reach a server that the page can', async () => {
  const target = await pages.startServer(
    { 'probe.js': '' },
    { 'access-control-allow-origin': '*' },
  );
  const url = `${target.url}probe.js`;
  const source = `async function solveMaze() {
    const url = ${JSON.stringify(url)};
    const opened = (channel) => new Promise((ok, no) => Object.assign(channel, { onopen: ok, onload: ok, onerror: no }));
    const tries = [
      () => fetch(url, { mode: 'no-cors' }),
      () => { const request = new XMLHttpRequest(); request.open('GET', url); request.send(); return opened(request); },
      () => opened(new WebSocket(url.replace('http', 'ws'))),
      () => opened(new EventSource(url)),
      () => importScripts(url),
      () => import(url),
      () => new FontFace('probe', 'url(' + url + ')').load(),
    ];
    for (const attempt of tries) await Promise.resolve().then(attempt).then(() => console.log('reached'), () => console.log('refused'));
    return ['→'];
  }`;
  const page = await pages.open(
    `${SCRIPT}<maze-solver maze="SE" time-limit="15000"></maze-solver>`,
    {
      expectedError: /Content Security Policy/,
    },
  );
  const { logs } = await page.$eval('maze-solver', (maze, text) => maze.run(text), source);
  assert.deepEqual([logs, target.requests], [Array(7).fill('refused'), []]);
  await page.evaluate((address) => fetch(address), url);
  assert.equal(target.requests.length, 1);
});
