// A file of each kind that people have, opened in each way, in both builds.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { SCRIPT, usePages } from '../support/pages.mjs';

const FOLDER = 'test/maze-solver/fixtures';
const CLOSED = '13×9, 1,7 to 11,1 in 32';
const DOORS = '13×9, 1,8 to 11,0 in 34';

/** Each file's maze. For one that is asked about: the answers, and what `src` needs in their place. */
const FILES = {
  'blocks-light-grid-lines.png': [DOORS],
  'box-drawing.txt': [DOORS],
  'coloured-ends-1px.png': [CLOSED],
  'coloured-ends-blocks.png': ['13×9, 11,1 to 1,7 in 32'],
  'dash-is-open.txt': [DOORS],
  'emoji.txt': [
    CLOSED,
    { '⬛': 'wall', '⬜': 'floor', '🟩': 'start', '🟥': 'end' },
    { wall: '⬛', start: '1,7', end: '11,1' },
  ],
  'hex-walls.txt': [CLOSED],
  'js-list.js': [DOORS],
  'lines.svg': [DOORS],
  'mms.num': [CLOSED],
  'numeric-codes.txt': [CLOSED, { 2: 'start', 3: 'end' }, { wall: '1', start: '1,7', end: '11,1' }],
  'pacman.lay': [CLOSED],
  'pandas-index.csv': ['21×13, 1,12 to 19,0 in 86'],
  'pyamaze.csv': [CLOSED],
  'python-list.py': [CLOSED],
  'screenshot-with-title.jpg': [DOORS],
  'size-line-10.txt': ['10×10, 2,9 to 6,9 in 22'],
  'size-line-5.txt': ['5×5, 0,4 to 2,4 in 10'],
  'thin-walls-red-solution.png': [DOORS],
  'thin-walls.png': [DOORS],
  'zero-walls-and-spaces.txt': ['15×7, 1,6 to 13,0 in 18', {}, { wall: '0' }],
};

const files = Object.fromEntries(
  readdirSync(FOLDER).map((name) => [name, readFileSync(`${FOLDER}/${name}`)]),
);

/** Runs in the page, and tells what came of the file. */
async function openIn(way, name, answers, attributes) {
  const maze = Object.assign(document.createElement('maze-solver'), { mode: 'edit', maze: 'S.E' });
  document.body.replaceChildren(maze);
  const find = (selector) => maze.shadowRoot.querySelector(selector);
  const until = async (condition) => {
    do await new Promise(requestAnimationFrame);
    while (!condition());
  };
  const hasEnded = () => maze.current.width > 3 || find('[part=error], [part=ask]');
  await until(() => find('[type=file]'));

  if (way === 'src') Object.assign(maze, { maze: undefined, src: name, ...attributes });
  else {
    const blob = await (await fetch(name)).blob();
    const data = new DataTransfer();
    const isPastedText = way === 'paste' && !/\.(png|jpg)$/.test(name);
    if (isPastedText) data.setData('text/plain', await blob.text());
    else data.items.add(new File([blob], name));
    const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
    maze.dispatchEvent(new (way === 'drop' ? DragEvent : ClipboardEvent)(way, options));
  }
  await until(hasEnded);

  if (find('[part=ask]') && answers) {
    for (const [symbol, meaning] of Object.entries(answers)) {
      const list = Object.assign(find(`select[aria-label="${symbol}"]`), { value: meaning });
      list.dispatchEvent(new Event('change'));
    }
    await maze.updateComplete;
    find('[part=ask] .primary').click();
    await maze.updateComplete;
  }
  const trouble = find('[part=error], [part=ask]');
  if (trouble) return trouble.textContent;
  const { width, height, startPoint, endPoint } = maze.current;
  return `${width}×${height}, ${startPoint} to ${endPoint} in ${(await maze.solve()).route.length}`;
}

const BUILDS = {
  'all-in-one': SCRIPT,
  'on-demand': '<script type="module" src="esm/maze-solver.js"></script>',
};

const pages = usePages();

it('has an answer for every sample', () => {
  assert.deepEqual(Object.keys(FILES).sort(), Object.keys(files).sort());
});

for (const [build, script] of Object.entries(BUILDS)) {
  describe(`the ${build} build`, () => {
    for (const way of ['drop', 'paste', 'src']) {
      it(`opens every sample by ${way}`, async () => {
        const page = await pages.open(`<meta charset="utf-8">${script}<body>`, { files });
        for (const [name, [maze, answers, attributes]] of Object.entries(FILES)) {
          assert.equal(await page.evaluate(openIn, way, name, answers, attributes), maze, name);
        }
      });
    }
  });
}

it('lists the symbols of a page’s own file, and asks nothing', async () => {
  const page = await pages.open(`${SCRIPT}<body>`, { files });
  assert.match(
    await page.evaluate(openIn, 'src', 'numeric-codes.txt'),
    /“1” “2” “0” “3”\. Set wall/,
  );
  assert.match(await page.evaluate(openIn, 'src', 'zero-walls-and-spaces.txt'), /wall="0"/);
});

it('fetches the picture reader and Ask only for a file that needs them', async () => {
  const server = await pages.startServer({
    'index.html': `${BUILDS['on-demand']}<body>`,
    ...files,
  });
  const page = await pages.visit(server.url);
  const featuresFor = async (name) => {
    await page.evaluate(openIn, 'drop', name);
    return server.requests.splice(0).flatMap((url) => /\/(pictures|panel)-/.exec(url)?.[1] ?? []);
  };
  assert.deepEqual(await featuresFor('python-list.py'), []);
  assert.deepEqual(await featuresFor('thin-walls.png'), ['pictures']);
  assert.deepEqual(await featuresFor('emoji.txt'), ['panel']);
});

it('names the directive that an SVG needs, and reads other pictures without it', async () => {
  const headers = { 'content-security-policy': "default-src 'self'" };
  const page = await pages.open(`${SCRIPT}<body>`, { files, headers, expectedError: /blob:/ });
  assert.equal(await page.evaluate(openIn, 'src', 'thin-walls.png'), DOORS);
  assert.match(await page.evaluate(openIn, 'src', 'lines.svg'), /img-src blob:/);
});
