import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { autograderFor, runAutograder } from '../support/autograder.mjs';
import { useFolders } from '../support/classes.mjs';

const folderOf = useFolders();

test('the brick autograder marks a right Java program, and the starter compiles', async () => {
  const cwd = folderOf({ 'brick.json': '{"exercise": "brick", "timeLimit": 120000}' });
  const source = await autograderFor('brick.json', cwd);
  const right = readFileSync(new URL('fixtures/Bricks.java', import.meta.url));
  assert.equal((await runAutograder(folderOf, source, { 'Bricks.java': right })).score, 11);

  const starter = readFileSync(join(cwd, 'hw/starter/Main.java'));
  const { score, tests } = await runAutograder(folderOf, source, { 'Main.java': starter });
  assert.equal(score, 0);
  assert.doesNotMatch(JSON.stringify(tests), /exit code/);
});
