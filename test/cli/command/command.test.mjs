import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { resolve } from 'node:path';
import { describe, it } from 'node:test';
import { inEnglish } from '../../support/marking.mjs';
import { importSource } from '../../support/source.mjs';

const { parseCommand } = await importSource('cli/command/parse-command.ts');
const { withProgram } = await importSource('cli/command/program.ts');
const { problemOf } = await importSource('components/runners/process-run.ts');
const { UsageError } = await importSource('cli/usage-error.ts');
const { UnreadableHandIn } = await importSource('components/runners/hand-in.ts');

const NODE = [process.execPath, '{file}'];

function run(source, { main = 'main.cjs', others = {}, command = NODE, ...options } = {}) {
  const texts = Object.entries({ [main]: source, ...others });
  const files = new Map(texts.map(([name, text]) => [name, Buffer.from(text)]));
  const usual = { input: '', timeLimit: 120_000, signal: new AbortController().signal };
  return withProgram(command, { main, files }, async (launch) => {
    const chosen = { ...usual, ...options };
    const result = await launch(chosen);
    const { ending, output } = result;
    return { ending, output, problem: inEnglish(problemOf(result, chosen.timeLimit)) };
  });
}

/** A program whose child stays connected to us for as long as it lives. */
async function parentOfLingeringChild(context, whenChildIsUp) {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  context.after(() => server.close());
  const child = `require('net').connect(${server.address().port}, '127.0.0.1', () => console.log('up'))`;
  const source = `require('child_process').spawn(process.execPath, ['-e', ${JSON.stringify(child)}])
    .stdout.on('data', () => { ${whenChildIsUp} });`;
  const childUp = once(server, 'connection');
  const childGone = childUp.then(([socket]) => once(socket.resume(), 'close'));
  return { source, childUp, childGone };
}

describe('parseCommand', () => {
  it('splits at spaces outside quotes, and expands nothing', () => {
    const words = parseCommand(` java  -cp "a b";c -Dx='"$HOME" && *' C:\\x "" {file}`);
    assert.deepEqual(words, ['java', '-cp', 'a b;c', '-Dx="$HOME" && *', 'C:\\x', '', '{file}']);
  });

  it("finds the teacher's script from where the command was called", () => {
    assert.deepEqual(parseCommand('./run.sh {file}'), [resolve('run.sh'), '{file}']);
  });

  it('refuses nothing at all, an open quote, and what only a shell understands', () => {
    const refusals = [
      [' ', /names no program/],
      ['python3 "{file}', /never closed/],
      ['javac {file} && java Main', /no shell, so "&&"/],
      ['cc {file}; ./a.out', /no shell, so ";"/],
    ];
    for (const [text, message] of refusals) {
      const isRefusal = (error) => error instanceof UsageError && message.test(error.message);
      assert.throws(() => parseCommand(text), isRefusal);
    }
  });
});

describe('withProgram', () => {
  it('feeds the input, and gives the output without colours', async () => {
    const source = `process.stdout.write('\\x1b[31m'); process.stdin.pipe(process.stdout)`;
    const expected = { ending: 'exited', output: '↑ سلام\n', problem: '' };
    assert.deepEqual(await run(source, { input: '↑ سلام\n' }), expected);
  });

  it('runs beside the other files, under any name, in a folder that it then removes', async () => {
    const { output } = await run(`console.log(require('../lib/a.cjs') + process.cwd())`, {
      main: 'src/-e $& "تمرین" (1).cjs',
      others: { 'lib/a.cjs': `module.exports = 'in '` },
    });
    assert.match(output, /^in .*puzzle-elements-.*src\n$/);
    assert.equal(existsSync(resolve(output.slice(3).trim(), '..')), false);
  });

  it('takes off the .txt that Windows added', async () => {
    const { output } = await run('console.log(__filename)', { main: 'main.cjs.txt' });
    assert.match(output, /main\.cjs\n$/);
  });

  it('lets a program leave a large input unread', async () => {
    assert.equal((await run('', { input: 'x'.repeat(4e6) })).ending, 'exited');
  });

  it("quotes a crash's cause, and keeps what was printed before it", async () => {
    assert.deepEqual(await run(`console.log('so far'); throw new RangeError('oops')`), {
      ending: 'crashed',
      output: 'so far\n',
      problem: 'The program ended with exit code 1: RangeError: oops',
    });
  });

  it('stops an endless loop', async () => {
    const { ending, problem } = await run('for (;;);', { timeLimit: 200 });
    assert.deepEqual([ending, problem], ['timeout', 'The program did not end within 0.2 s.']);
  });

  it('counts a pause as time', async () => {
    assert.equal((await run('setTimeout(() => {}, 1e6)', { timeLimit: 200 })).ending, 'timeout');
  });

  const unlessLinux = {
    skip: process.platform !== 'linux' && 'Only Linux tells this of a process',
  };
  it('stops a program whose child takes too much memory', unlessLinux, async () => {
    const hog = 'const kept = Buffer.alloc(2e8, 1); setInterval(() => kept, 1000)';
    const source = `require('child_process').spawnSync(process.execPath, ['-e', '${hog}'])`;
    const { ending, problem } = await run(source, { memoryLimit: 1.5e8 });
    assert.deepEqual([ending, problem], ['out-of-memory', 'It ran out of memory.']);
  });

  it('can type the input, a line for each read', unlessLinux, async () => {
    const command = ['sh', '-c', 'for read in 1 2 3; do dd count=1 status=none; echo -; done'];
    const { output } = await run('', { command, input: 'a\nb\n', isTyped: true });
    assert.equal(output, 'a\n-\nb\n-\n-\n');
  });

  it('stops endless output', async () => {
    const source = `(function more() { process.stdout.write('x'.repeat(1e5), more); })()`;
    const { ending, output } = await run(source);
    assert.deepEqual([ending, output.length], ['too-much-output', 32 * 2 ** 20]);
  });

  it('stops endless output on standard error too', async () => {
    const source = `(function more() { process.stderr.write('x'.repeat(1e5), more); })()`;
    assert.equal((await run(source)).ending, 'too-much-output');
  });

  it('stops a program once the caller has seen enough', async () => {
    const isEnough = (piece) => piece.includes('!');
    const { ending, output } = await run(`console.log('!'); setInterval(() => {}, 9)`, {
      isEnough,
    });
    assert.deepEqual([ending, output], ['enough', '!\n']);
  });

  const skip = process.platform === 'win32' && 'Windows has no process groups';
  it('ends what a program leaves behind', { skip }, async (context) => {
    const { source, childGone } = await parentOfLingeringChild(context, 'process.exit()');
    assert.equal((await run(source)).ending, 'exited');
    await childGone;
  });

  it('ends the whole group on abort', async (context) => {
    const { source, childUp, childGone } = await parentOfLingeringChild(context, 'for (;;);');
    const controller = new AbortController();
    const running = run(source, { signal: controller.signal });
    await childUp;
    controller.abort();
    await assert.rejects(running, { name: 'AbortError' });
    await childGone;
  });

  it('blames the call for a missing program, and the hand-in for its own faults', async () => {
    await assert.rejects(run('', { command: ['no-such-program', '{file}'] }), UsageError);
    await assert.rejects(run('#!/no/such/shell', { command: ['{file}'] }), UnreadableHandIn);
    await assert.rejects(run('', { others: { '../outside': '' } }), UnreadableHandIn);
    await assert.rejects(run('', { others: { 'main.cjs/inner': '' } }), UnreadableHandIn);
  });
});
