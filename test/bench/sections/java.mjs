import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SEED } from '../grids.mjs';
import { duration, report } from '../report.mjs';

const STUDENTS = 3;

const fixture = (name) => readFileSync(`test/languages/fixtures/${name}.java`, 'utf8');
const program = (body) => `public class Main { public static void main(String[] a) { ${body} } }`;

const RIGHT = { maze: fixture('Route'), brick: fixture('Bricks') };

const wrongPrograms = (exercise) => ({
  'the starter': readFileSync(`components/exercises/${exercise}/handout/starter/java/Main.java`),
  'no compiling': program('oops'),
  'an endless loop': program('while (true);'),
  'endless printing': program('for (;;) System.out.println("0 0 .....Q");'),
  'endless memory': program(
    'var all = new java.util.ArrayList<int[]>(); for (;;) all.add(new int[4]);',
  ),
});

/** Milliseconds for each student, of the whole command with one job, and whether all had full marks. */
function timeClass(exercise, source, students, ...flags) {
  const folder = mkdtempSync(join(tmpdir(), 'puzzle-bench-'));
  try {
    for (let id = 0; id < students; id++) {
      mkdirSync(join(folder, `student-${id}`));
      writeFileSync(join(folder, `student-${id}/Main.java`), source);
    }
    const call = ['dist/cli/main.js', 'grade', exercise, folder, '--seed', SEED, '--jobs', '1'];
    const began = performance.now();
    const json = execFileSync(process.execPath, [...call, '--format', 'json', ...flags], {
      stdio: 'pipe',
    });
    const time = (performance.now() - began) / students;
    return { time, isRight: JSON.parse(json).students.every(({ score, max }) => score === max) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export default function java() {
  if (['javac', 'bwrap'].some((tool) => spawnSync(tool, ['--version']).status !== 0)) {
    console.log('  Left out: it needs a JDK and bubblewrap.');
    return;
  }
  for (const [exercise, source] of Object.entries(RIGHT)) {
    const asLanguage = (text) => timeClass(exercise, text, STUDENTS, '--languages', 'java');
    const ours = asLanguage(source);
    const command = timeClass(exercise, source, STUDENTS, '--command', 'java {file}');
    assert.ok(ours.isRight && command.isRight);
    report(`${exercise}, against --command`, {
      figure: command.time / ours.time,
      detail: `${duration(ours.time)} each against ${duration(command.time)}`,
    });
    for (const [name, wrong] of Object.entries(wrongPrograms(exercise))) {
      const { time, isRight } = asLanguage(wrong);
      assert.ok(!isRight);
      report(`${exercise}: ${name}, in right ones`, {
        figure: time / ours.time,
        detail: duration(time),
      });
    }
  }
}
