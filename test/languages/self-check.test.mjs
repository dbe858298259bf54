// The starter's SelfCheck.java and the students' page, against the command.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { gradeAsJson, outputOf, useFolders } from '../support/classes.mjs';
import { usePages } from '../support/pages.mjs';
import { asShown, check, handOut } from '../support/self-check.mjs';

const pages = usePages();
const folderOf = useFolders();
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const RIGHT = fixture('Bricks.java');

function changed(piece, replacement) {
  assert.ok(RIGHT.includes(piece), piece);
  return RIGHT.replace(piece, replacement);
}

const PAUSING = changed(
  'System.out.println(ball',
  'try { Thread.sleep(500); } catch (InterruptedException error) { } System.out.println(ball',
);

/** Each with the number of checks that it passes, and what the first failure says. */
const HAND_INS = {
  helper: [{ 'Main.java': fixture('hand-ins/brick/helper-first/Main.java') }, 11],
  scanners: [{ 'Main.java': fixture('hand-ins/brick/two-scanners/Main.java') }, 11],
  project: [
    {
      'src/week7/Main.java':
        '\ufeffpackage week7; public class Main { public static void main(String[] a) { Bricks.main(a); System.exit(3); } }',
      'src/week7/Bricks.java': `package week7; ${PAUSING}`,
      'src/Unused.java': 'class Unused { int broken }',
    },
    11,
  ],
  halves: [{ 'Bricks (1).java': changed('double score', 'int score') }, 10, /\d\.5 \S+” was due/],
  throwing: [
    { 'Bricks.java': changed('case MAGNET -> {', 'case MAGNET -> { cells[-1] = null;') },
    10,
    /ArrayIndexOutOfBoundsException.*Bricks\.java:\d+/,
  ],
  broken: [{ 'Bricks.java': changed('int front,', 'int front') }, 0, /Bricks\.java:19: error/],
  endless: [
    { 'Bricks.java': changed('game.endMove(false);', 'while (rounds > 0);') },
    0,
    /did not end/,
  ],
};

describe('the self-check of a Java program', () => {
  const cwd = folderOf();
  let address;
  before(async () => (address = await handOut(cwd, 'brick')));

  function record(folder, ...args) {
    copyFileSync(join(cwd, 'hw/starter/SelfCheck.java'), join(folder, 'SelfCheck.java'));
    const options = { cwd: folder, env: { ...process.env, LC_ALL: 'C' } };
    return outputOf(spawn('java', ['SelfCheck.java', ...args], options));
  }

  async function compare(folder, passes, message = /^$/) {
    const { code, stderr } = await record(folder);
    assert.equal(code, 0, stderr);
    const shown = await check(await pages.visit(address), join(folder, 'self-check.json'));
    // The runner and its recording are left in the hand-in, as a student would leave them.
    const [{ cases }] = (await gradeAsJson(cwd, 'hw/assignment.json', folder, '--one')).students;
    const standings = (checks) => checks.map(({ name, standing }) => `${name}: ${standing}`);
    assert.deepEqual(standings(shown.checks), standings(asShown(cases)));
    assert.equal(shown.headline, `${passes} of 11 checks passed`);
    assert.match(shown.checks[0].message, message);
  }

  for (const [name, [files, ...expected]] of Object.entries(HAND_INS)) {
    it(`agrees with the command on: ${name}`, () => compare(folderOf(files), ...expected));
  }

  it('agrees with the command on the starter', () =>
    compare(join(cwd, 'hw/starter'), 0, /came nothing/));

  it('asks which of two programs is meant, and leaves no old recording', async () => {
    const other = changed('speed = 1;', 'speed = 2;');
    const folder = folderOf({
      'a/Bricks.java': RIGHT,
      'b/Bricks.java': other,
      'self-check.json': '',
    });
    const { code, stderr } = await record(folder);
    assert.deepEqual([code, existsSync(join(folder, 'self-check.json'))], [1, false]);
    assert.match(
      stderr,
      /Several files could be your program: \[a\/Bricks\.java, b\/Bricks\.java\]/,
    );
    assert.match((await record(folder, 'c.java')).stderr, /There is no file c\.java/);
  });
});
