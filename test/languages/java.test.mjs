// The built command on Java as a language, which needs a JDK and bubblewrap.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { gradeAsJson, MAIN, outputOf, useFolders, zipOf } from '../support/classes.mjs';
import { statementBfs } from '../support/solutions.mjs';
import { importSource } from '../support/source.mjs';

const { findOnPath } = await importSource('cli/executors/chrome/find-chrome.ts');

const folderOf = useFolders();
const FIXTURES = fileURLToPath(new URL('fixtures', import.meta.url));
const fixture = (name) => readFileSync(join(FIXTURES, name), 'utf8');
const ONE_MAZE = { exercise: 'maze', mazes: ['S../##E'], languages: ['java'] };

const main = (body, rest = '') =>
  `import java.util.*;\npublic class Main {\n  public static void main(String[] a) throws Exception {\n    ${body}\n  }\n${rest}}\n`;
const RIGHT = 'System.out.println("RRD");';

const byName = ({ students }) => Object.fromEntries(students.map((each) => [each.name, each]));

/** Marks students, each a Main.java or an object of files. */
async function mark(students, assignment = ONE_MAZE, ...flags) {
  const files = Object.entries(students).flatMap(([name, work]) =>
    Object.entries(typeof work === 'string' ? { 'Main.java': work } : work).map(([path, text]) => [
      `class/${name}/${path}`,
      text,
    ]),
  );
  const cwd = folderOf({ ...Object.fromEntries(files), 'a.json': JSON.stringify(assignment) });
  return byName(await gradeAsJson(cwd, 'a.json', 'class', ...flags));
}

function assertFullMarks(rows) {
  assert.notEqual(Object.keys(rows).length, 0);
  for (const { name, score, max, note, cases } of Object.values(rows)) {
    const fault = cases.find(({ passed }) => !passed)?.message;
    assert.ok(score !== null && score === max, `${name}: ${note} ${fault}`);
  }
}

describe('right Java gets full marks', () => {
  for (const folder of ['java', 'canvas-again-java']) {
    it(`in hand-ins/${folder}`, async () => {
      const path = join(FIXTURES, 'hand-ins', folder);
      assertFullMarks(byName(await gradeAsJson('.', 'maze', path, '--languages', 'java')));
    });
  }

  it('however it is packed', async () => {
    const helper = (route) =>
      `class Other {}\nclass Search { static String route() { return "${route}"; } }`;
    const caller = main('System.out.println(Search.route());');
    assertFullMarks(
      await mark({
        oldCopy: {
          'Main.java': caller,
          'Tools.java': helper('RRD'),
          'old/Tools.java': helper('L'),
        },
        brokenLeftover: { 'Main.java': main(RIGHT), 'Week3.java': 'class Week3 { oops' },
        project: {
          'p.zip': zipOf({
            'src/main/java/module-info.java': 'module p { requires junit; }',
            'src/main/java/a/b/App.java': `package a.b; import c.*; class App { public static void main(String... x) { Out.say(); } }`,
            'src/main/java/c/Out.java': `package c; public class Out { public static void say() { ${RIGHT} } }`,
            'src/test/java/AppTest.java': 'import org.junit.*; class AppTest {}',
          }),
        },
        misnamed: { 'تمرین (1).java.txt': main(RIGHT) },
        mainElsewhere: {
          'Main.java': 'class Main {}',
          'Game.java': main(RIGHT).replace('Main', 'Game'),
        },
        twoPublic: `public class Cell {}\n${main(RIGHT).replace(/^import.*/, '')}`,
        nested: `class Outer { static class In { public static void main(String[] a) { ${RIGHT} } } }`,
        utf16: {
          'Main.java': Buffer.from(`\ufeff${main('System.out.println("→→↓");')}`, 'utf16le'),
        },
        codePage: { 'Main.java': Buffer.from(`// \xcd\xe1\n${main(RIGHT)}`, 'latin1') },
      }),
    );
  });

  it('however it reads, pauses and ends', async () => {
    const reader =
      'new java.io.BufferedReader(new java.io.InputStreamReader(System.in)).readLine()';
    assertFullMarks(
      await mark({
        readers: main(
          `new Scanner(System.in).nextInt(); ${reader}; if (new Scanner(System.in).next().equals("##E")) ${RIGHT}`,
        ),
        pauses: main(
          `try { Thread.sleep(99999); java.util.concurrent.TimeUnit.SECONDS.sleep(99); } catch (InterruptedException e) {} ${RIGHT}`,
        ),
        pressEnter: main(
          `${RIGHT} System.out.print("Press Enter"); Scanner in = new Scanner(System.in); for (;;) in.next();`,
        ),
        exits: main('System.out.print("Route: R R D"); System.exit(3);'),
        logs: main(`new java.io.FileWriter("log.txt").append("x").close(); ${RIGHT}`),
        deep: main(
          `down(50000); ${RIGHT}`,
          'static int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); }',
        ),
      }),
    );
  });

  it('in ball and brick, with no flag', async () => {
    const rows = await mark(
      {
        helperFirst: fixture('hand-ins/brick/helper-first/Main.java'),
        twoScanners: fixture('hand-ins/brick/two-scanners/Main.java'),
      },
      { exercise: 'brick' },
    );
    assertFullMarks(rows);
  });

  it('beside JavaScript, in one run', async () => {
    const students = {
      a: main(RIGHT),
      b: { 'solution.js': statementBfs },
      c: { 'solution.py': 'print()' },
    };
    const rows = Object.values(await mark(students, ONE_MAZE, '--languages', 'javascript,java'));
    assert.deepEqual(
      rows.map(({ language, score }) => [language, score]),
      [
        ['java', 1],
        ['javascript', 1],
        [null, null],
      ],
    );
  });
});

it('a zero in Java has a note that leads with the cause', async () => {
  const NOTES = {
    uncompiled: [
      { 'src/Main (1).java': main('show();') },
      /^src\/Main \(1\)\.java:4: error: cannot find symbol: method show/,
    ],
    throws: [
      main('List.of().get(0);'),
      /^java\.lang\.\w*IndexOutOfBoundsException.* \(Main\.java:4\)/,
    ],
    overflows: [main('main(a);'), /^java\.lang\.StackOverflowError \(Main\.java:4\)/],
    spins: [main('while (true);'), /^The program did not end within 1\.5 s/],
    waits: [main('new java.util.concurrent.Semaphore(0).acquire();'), /^The program did not end/],
    hoards: [
      main('List<Object> all = new ArrayList<>(); for (;;) all.add(new long[1 << 20]);'),
      /^It ran out of memory/,
    ],
    floods: [
      main('for (;;) System.out.print("R".repeat(99999));'),
      /^The program printed over 32 MB/,
    ],
    silent: [main(''), /^The program printed nothing/],
  };
  const rows = await mark(
    Object.fromEntries(Object.entries(NOTES).map(([name, [work]]) => [name, work])),
  );
  for (const [name, [, note]] of Object.entries(NOTES)) {
    assert.equal(rows[name].score, 0, name);
    assert.match(rows[name].note, note);
  }
});

it('Java reaches no file or server of the teacher’s, unless --no-sandbox lets it', async (context) => {
  const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  context.after(() => server.close());
  const secret = join(folderOf({ 'answers.txt': 'RRD' }), 'answers.txt');
  const students = {
    reads: main(`System.out.println(new Scanner(new java.io.File("${secret}")).next());`),
    calls: main(`new java.net.Socket("127.0.0.1", ${server.address().port}); ${RIGHT}`),
  };
  const scores = async (...flags) =>
    Object.values(await mark(students, ONE_MAZE, ...flags)).map(({ score }) => score);
  assert.deepEqual(await scores(), [0, 0]);
  assert.deepEqual(await scores('--no-sandbox'), [1, 1]);
});

describe('a machine that cannot run Java marks nobody', () => {
  const script = (body) => `#!/bin/sh\n${body}`;
  const saying = (version, home) =>
    script(`echo "  java.home = ${home}\n  java.specification.version = ${version}"`);
  const MACHINES = [
    ['with no JDK', {}, /No working Java compiler.*openjdk-17/],
    ['with a stub', { javac: script('exit 1') }, /No working Java compiler/],
    ['with Java 11', { javac: saying(11, '/') }, /Java 11 is too old/],
    ['with no bubblewrap', { javac: null }, /install bubblewrap[^]*--no-sandbox/],
    [
      'with a bubblewrap that is refused',
      { javac: null, bwrap: script('echo Not allowed >&2; exit 1') },
      /Not allowed/,
    ],
    [
      'with a broken JDK',
      { javac: saying(17, dirname(MAIN)), bwrap: null },
      /cannot run a right program/,
    ],
  ];
  for (const [name, tools, message] of MACHINES) {
    it(name, async () => {
      const bin = folderOf(Object.fromEntries(Object.entries(tools).filter(([, text]) => text)));
      for (const [tool, text] of Object.entries(tools)) {
        if (text) chmodSync(join(bin, tool), 0o755);
        else symlinkSync(findOnPath(tool), join(bin, tool));
      }
      const cwd = folderOf({
        'class/A.zip': zipOf({ 'Main.java': main(RIGHT) }),
        'class/B/a.txt': '',
      });
      const call = [MAIN, 'grade', 'brick', 'class', '--out', 'out'];
      const { code, stdout, stderr } = await outputOf(
        spawn(process.execPath, call, { cwd, env: { PATH: bin } }),
      );
      assert.deepEqual([code, stdout, readdirSync(join(cwd, 'out'))], [2, '', []]);
      assert.match(stderr, message);
    });
  }
});
