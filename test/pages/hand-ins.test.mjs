import { unzipSync } from 'fflate';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { backgroundOf, SCRIPT, textOf, usePages } from '../support/pages.mjs';

const pages = usePages();

const GRADER_FILES = {
  'levels.json': '{"levels": [[30,30],[70,70],[30,20]]}',
  'style.css': `body { margin: 0 }
    #square { position: absolute; left: 200px; top: 200px; width: 256px; height: 256px; background: black }
    #level { position: absolute; left: 200px; top: 180px }`,
};

test('findtreasure.zip plays beside the grader’s own files', async () => {
  const files = unzipSync(readFileSync('dist/hand-in/findtreasure.zip'));
  assert.deepEqual(Object.keys(files), ['index.html', 'treasure-square.js']);
  const server = await pages.startServer({ ...files, ...GRADER_FILES });
  const page = await pages.visit(server.url);
  const expected = [
    [[-1, 30], 0, 'Level 0'],
    [[0, 0], 225, 'Level 0'],
    [[255, 254], 31, 'Level 0'],
    [[30, 40], 250, 'Level 0'],
    [[30, 39], 220, 'Level 1'],
    [[256, 70], 0, 'Level 1'],
    [[70, 70], 210, 'Level 2'],
    [[30, 20], 255, 'You won!'],
    [[400, 300], 255, 'You won!'],
  ];
  for (const [[x, y], grey, level] of expected) {
    await page.mouse.move(200 + x, 200 + y);
    const seen = [await backgroundOf(page, '#square'), await textOf(page, '#level')];
    assert.deepEqual(seen, [`rgb(${grey}, ${grey}, ${grey})`, level], `at ${x},${y}`);
  }
});

for (const dialect of ['auto', 'statement', 'mutating', 'starter']) {
  test(`solution.js finds every shortest route with dialect="${dialect}"`, async () => {
    const page = await pages.open(`${SCRIPT}<maze-solver dialect="${dialect}"></maze-solver>`);
    const cases = await page.$eval(
      'maze-solver',
      async (maze, source) =>
        (await maze.grade(source)).cases.map((each) => ({ ...each, maze: null })),
      readFileSync('dist/hand-in/solution.js', 'utf8'),
    );
    assert.equal(cases.length, 20);
    for (const { name, passed, route, shortest, unlisted } of cases) {
      assert.deepEqual([passed, route.length, unlisted], [true, shortest ?? 0, []], name);
    }
  });
}
