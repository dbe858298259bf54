import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { bundleApp, embeddingExample } from '../../support/docs.mjs';
import {
  ALL_THREE,
  boxOf,
  frames,
  inChosenBrowsers,
  SCRIPT,
  textOf,
} from '../../support/pages.mjs';

const { sandboxScriptHash } = JSON.parse(readFileSync('dist/csp.json', 'utf8'));
const HASH = `'${sandboxScriptHash}'`;
const DIRECTIVES = embeddingExample('worker-src').trim();

const withPolicy = (policy) => ({ 'content-security-policy': policy });
const VIOLATION = /Content.Security.Policy|Trusted/;
const RIGHT = 'const solveMaze = () => [Direction.RIGHT]';
const MAZE = '<maze-solver maze="SE" time-limit="30000"></maze-solver>';
const EXERCISE = `<maze-solver maze="SE" time-limit="30000" controls="run timeline">
  <solution-editor slot="solution">function solveMaze() { return [Direction.RIGHT]; }</solution-editor>
</maze-solver>`;

const verdictIn = (page) =>
  page.$eval('maze-solver', async (maze, source) => (await maze.run(source)).verdict, RIGHT);

async function expectRunAndDebug(page) {
  assert.equal(await verdictIn(page), 'valid');
  await page.click('solution-editor >>> button');
  await page.waitForFunction(() => document.querySelector('solution-editor').line === 1);
}

const FORBIDDING = [
  "default-src 'self'",
  "script-src 'self' 'unsafe-inline'",
  `script-src 'self' ${HASH}; worker-src blob:`,
  "require-trusted-types-for 'script'",
];

const ALLOWING = [
  `default-src 'self'; ${DIRECTIVES}`,
  `default-src 'none'; script-src 'nonce-abc' ${HASH} blob:; worker-src blob:; img-src 'self'`,
  `script-src 'nonce-abc' 'strict-dynamic' ${HASH} blob:; worker-src 'self' blob:`,
  "default-src 'self'; script-src 'self' 'unsafe-inline' blob:; worker-src blob:",
];

/** A solution that tries each way of reaching `url`, and logs what came of it. */
const reachingFor = (url) => `async function solveMaze() {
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

inChosenBrowsers((pages) => {
  test("under default-src 'self' everything works, with no violation", async () => {
    const page = await pages.open(SCRIPT + ALL_THREE, {
      headers: withPolicy("default-src 'self'"),
      prepare: () => {
        window.violations = [];
        addEventListener('securitypolicyviolation', (event) =>
          window.violations.push(event.violatedDirective),
        );
      },
    });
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
    assert.deepEqual(await page.evaluate(() => window.violations), []);
  });

  for (const policy of FORBIDDING) {
    test(`under ${policy}, run and grade give the directives of the docs`, async () => {
      const page = await pages.open(SCRIPT + MAZE, {
        headers: withPolicy(policy),
        expectedError: VIOLATION,
      });
      const errors = await page.$eval(
        'maze-solver',
        (maze, source) =>
          Promise.all(
            [maze.run(source), maze.grade(source)].map((work) =>
              work.catch(({ code, params }) => ({ code, params })),
            ),
          ),
        RIGHT,
      );
      const expected = { code: 'sandbox-unavailable', params: { directives: DIRECTIVES } };
      assert.deepEqual(errors, [expected, expected]);
      assert.ok((await textOf(page, '>>> [part=error]')).includes(DIRECTIVES));
    });
  }

  for (const policy of ALLOWING) {
    test(`a solution runs and is debugged under ${policy}`, async () => {
      const scripts = ['maze-solver.js', 'solution-editor.js'].map(
        (name) => `<script nonce="abc" src="${name}"></script>`,
      );
      await expectRunAndDebug(
        await pages.open(scripts.join('') + EXERCISE, { headers: withPolicy(policy) }),
      );
    });
  }

  const headers = withPolicy(`default-src 'self'; ${DIRECTIVES}`);

  for (const script of [
    SCRIPT,
    '<script type="module" src="esm/maze-solver.js"></script>',
    '<script type="module" src="esm/puzzle-elements.js"></script>',
  ]) {
    test(`the same hash serves ${script}`, async () => {
      assert.equal(await verdictIn(await pages.open(script + MAZE, { headers })), 'valid');
    });
  }

  test('the same hash serves the library, minified by the embedder', async () => {
    const imports = `import 'puzzle-elements'; import 'puzzle-elements/solution-editor';`;
    const files = { 'app.js': await bundleApp(imports, {}, { minify: true }) };
    await expectRunAndDebug(
      await pages.open(`<script src="app.js"></script>${EXERCISE}`, { files, headers }),
    );
  });

  test('a solution can reach neither the page’s server nor another that the page can', async () => {
    const files = { 'index.html': `<!doctype html>${SCRIPT}${MAZE}`, 'probe.js': '' };
    const open = { 'access-control-allow-origin': '*' };
    const servers = [await pages.startServer(files, open), await pages.startServer(files, open)];
    const page = await pages.visit(servers[0].url, { expectedError: /probe\.js/ });
    for (const server of servers) {
      const url = `${server.url}probe.js`;
      const probes = () => server.requests.filter((path) => path.endsWith('probe.js')).length;
      const logs = await page.$eval(
        'maze-solver',
        async (maze, source) => (await maze.run(source)).logs,
        reachingFor(url),
      );
      assert.deepEqual([logs, probes()], [Array(7).fill('refused'), 0]);
      await page.evaluate(async (address) => (await fetch(address)).status, url);
      assert.equal(probes(), 1);
    }
  });
});
