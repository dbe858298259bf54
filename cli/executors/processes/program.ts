import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join, sep } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { excerpt } from '../../../components/common/engine/errors.js';
import { MEGABYTE } from '../../../components/common/engine/text.js';
import { UnreadableHandIn, type HandIn } from '../../../components/runners/hand-in.js';
import { OUTPUT_LIMIT, type Printout } from '../../../components/runners/program.js';
import { FILE, type Command } from '../../command/parse-command.js';
import { UsageError } from '../../usage-error.js';
import { runProcess, type ProcessOptions, type ProcessResult } from './run-process.js';

/** Runs a student's program once. */
export type Launch = (options: ProcessOptions) => Promise<Printout>;

/** Fits the line that matters in what Python, Java, Node and C compilers write. */
const ERROR_LINE = /(error|exception)(:|$| in thread)/i;

const codeOf = (error: unknown) => (error as NodeJS.ErrnoException).code ?? String(error);

function problemOf(
  { ending, status, errors }: ProcessResult,
  timeLimit: number,
): Printout['problem'] {
  if (ending === 'exited') return undefined;
  if (ending === 'enough') return { code: 'program-stopped' };
  if (ending === 'timeout')
    return { code: 'program-timeout', params: { seconds: timeLimit / 1000 } };
  if (ending === 'too-much-output') {
    return { code: 'program-output', params: { megabytes: OUTPUT_LIMIT / MEGABYTE } };
  }
  const lines = stripVTControlCharacters(errors).trim().split(/\r?\n/);
  const cause = lines.find((line) => ERROR_LINE.test(line)) ?? lines[lines.length - 1];
  const code = typeof status === 'number' ? 'program-exited' : 'program-killed';
  const params = { status: String(status), error: excerpt(cause.trim(), 300) };
  return { code: cause ? `${code}-saying` : code, params };
}

/** Windows saves `Main.java` as `Main.java.txt`, and compilers go by the extension. */
function withTrueName({ main, files }: HandIn): HandIn {
  const name = main.replace(/(\.\w+)\.txt$/i, '$1');
  const bytes = files.get(main);
  return { main: name, files: bytes ? new Map(files).set(name, bytes) : files };
}

async function writeHandIn(folder: string, { main, files }: HandIn): Promise<void> {
  for (const [name, bytes] of files) {
    const path = join(folder, name);
    if (!path.startsWith(folder + sep)) throw new UnreadableHandIn(`${name} leads outside.`);
    try {
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, bytes, { mode: name === main ? 0o700 : 0o600 });
    } catch (error) {
      throw new UnreadableHandIn(`${name} could not be unpacked (${codeOf(error)}).`);
    }
  }
}

function launchIn(folder: string, command: Command, main: string): Launch {
  // With the dot, a file's name cannot be taken for an option.
  const file = `.${sep}${basename(main)}`;
  const words = command.map((word) => word.split(FILE).join(file));
  const cwd = dirname(join(folder, main));
  return async (options) => {
    const result = await runProcess(words, cwd, options).catch((error: unknown) => {
      options.signal.throwIfAborted();
      if (!existsSync(cwd)) throw new UnreadableHandIn('The program removed its own folder.');
      const message = `${words[0]} could not be started (${codeOf(error)}).`;
      if (command[0].includes(FILE)) throw new UnreadableHandIn(message);
      throw new UsageError(`--command: ${message} Is it installed, and executable?`);
    });
    // The folder's name would make the same fault read differently in each run.
    const errors = result.errors.replaceAll(folder + sep, '');
    return {
      ending: result.ending,
      output: stripVTControlCharacters(result.output),
      problem: problemOf({ ...result, errors }, options.timeLimit),
    };
  };
}

/** Puts a hand-in in a temporary folder, where `use` may run it any number of times. */
export async function withProgram<Result>(
  command: Command,
  handIn: HandIn,
  use: (launch: Launch) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(await realpath(tmpdir()), 'puzzle-elements-'));
  try {
    const named = withTrueName(handIn);
    await writeHandIn(folder, named);
    return await use(launchIn(folder, command, named.main));
  } finally {
    // A folder that a program has locked must not cost its mark.
    await rm(folder, { recursive: true, force: true, maxRetries: 2 }).catch(() => undefined);
  }
}
