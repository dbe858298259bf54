import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { useFolders, zipOf } from '../support/classes.mjs';
import { textOf, usePages } from '../support/pages.mjs';
import { returning, statementBfs } from '../support/solutions.mjs';

const pages = usePages();
const folderOf = useFolders();

const CLASS = {
  'Student A_1_assignsubmission_file/solution.js': statementBfs,
  'Student A_1_assignsubmission_file/._solution.js': '\0',
  'Student B_2_assignsubmission_file/hw.zip': zipOf({ 'hw7.js': returning('[]') }),
  'Student C_3_assignsubmission_file/solution.py': 'print()',
};

const ASSIGNMENT = JSON.stringify({ exercise: 'maze', mazes: ['SE', 'S#E'], timeLimit: 600_000 });

async function choose(page, picker, ...path) {
  await (await page.waitForSelector(picker)).uploadFile(join(...path));
}

async function openGrader(files) {
  const server = await pages.startServer();
  const prepare = () => {
    const real = URL.createObjectURL;
    URL.createObjectURL = (blob) => real((window.saved = blob));
    HTMLAnchorElement.prototype.click = () => {};
  };
  const page = await pages.visit(`${server.url}demo/class.html`, { prepare });
  const folder = folderOf({ ...files, 'a.json': ASSIGNMENT });
  await choose(page, '#assignmentPicker', folder, 'a.json');
  await page.waitForSelector('::-p-text(Stop using a.json)');
  return { page, folder };
}

const press = (page, label) => page.locator(`button::-p-text(${label})`).click();
const waitForCount = (page, text) => page.waitForSelector(`.count::-p-text(${text})`);

const linesOf = (page) =>
  page.$$eval('>>> .line', (lines) =>
    lines.map((line) =>
      ['.who', '.mark']
        .map((part) => line.querySelector(part).textContent)
        .join(' ')
        .replace(/\s+/g, ' ')
        .trim(),
    ),
  );

async function saved(page, label) {
  await page.evaluate(() => delete window.saved);
  await press(page, label);
  await page.waitForFunction(() => window.saved);
  return page.evaluate(() => window.saved.text());
}

/** A transaction waits for those before it, so a few in a row outlast the page's own. */
const waitForStorage = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    for (let turn = 0; turn < 3; turn++) {
      const database = await done(indexedDB.open('puzzle-elements'));
      await done(database.transaction('class').objectStore('class').count());
      database.close();
    }
  });

const LINES = ['Student A 1 2 of 2', 'Student B 2 1 of 2', 'Student C 3 Unreadable'];

test('a zip is marked, and its sheet survives a reload and the same class as a folder', async () => {
  const unpacked = Object.entries(CLASS).map(([path, content]) => [`class/${path}`, content]);
  const { page, folder } = await openGrader({
    'class.zip': zipOf(CLASS),
    ...Object.fromEntries(unpacked),
  });
  await choose(page, '#filePicker', folder, 'class.zip');
  await waitForCount(page, '3 of 3');
  assert.deepEqual(await linesOf(page), LINES);

  await waitForStorage(page);
  await page.reload();
  await waitForCount(page, '3 of 3');
  await choose(page, '#folderPicker', folder, 'class');
  await page.waitForSelector('>>> summary::-p-text(2 paths)');
  assert.deepEqual(await linesOf(page), LINES);
  assert.match(await saved(page, 'Save the report'), /<script type="text\/plain" id="marks">/);
});

test('a dropped file opens to a replay, and its fault follows the language', async () => {
  const { page } = await openGrader({});
  await page.$eval(
    '.drop',
    (zone, source) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([source], '=cmd.js'));
      zone.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    returning('["←"]'),
  );
  await waitForCount(page, '1 of 1');
  assert.match(await saved(page, 'Save as CSV'), /\n"'=cmd\.js","'=cmd",.*,0,2,/);
  await page.click('>>> .line');
  await page.waitForSelector('>>> .replay maze-solver');
  assert.match(await textOf(page, '>>> .remark'), /leaves the maze/);
  await page.click('#languageButton');
  assert.doesNotMatch(await textOf(page, '>>> .remark'), /[a-z]/);
});

test('marking can be stopped, saved half-way, and taken up with new work', async () => {
  const { page, folder } = await openGrader({
    'class.zip': zipOf({ 'A.js': statementBfs, 'B.js': 'for (;;);' }),
    'B.js': statementBfs,
    'bad.zip': 'PK',
  });
  await choose(page, '#filePicker', folder, 'class.zip');
  await waitForCount(page, '1 of 2');
  await press(page, 'Stop marking');
  await page.waitForSelector('button::-p-text(Go on marking)');
  const { students } = JSON.parse(await saved(page, 'Save as JSON'));
  assert.deepEqual(
    students.map(({ status, score }) => [status, score]),
    [
      ['graded', 2],
      ['waiting', null],
    ],
  );

  await choose(page, '#filePicker', folder, 'bad.zip');
  await page.waitForSelector('[role=alert]::-p-text(bad.zip is damaged)');
  await choose(page, '#filePicker', folder, 'B.js');
  await waitForCount(page, '2 of 2');
  assert.deepEqual(await linesOf(page), ['A 2 of 2', 'B 2 of 2']);
  assert.match(await textOf(page, '.drop'), /replaced the old for: B\./);
});
