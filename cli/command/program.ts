import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join, sep } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { excerpt } from '../../components/common/engine/errors.js';
import { MEGABYTE } from '../../components/common/engine/text.js';
import { UnreadableHandIn, UsageError, type HandIn } from '../judges/exercise-judge.js';
import { FILE, type Command } from './parse-command.js';
import {
  OUTPUT_LIMIT,
  runProcess,
  type Ending,
  type ProcessResult,
  type RunOptions,
} from './run-process.js';

/** What one run of a program printed, and how it ended. */
export interface Printout {
  readonly ending: Ending;
  /** Standard output, without colour codes. */
  readonly output: string;
  /** A sentence on what went wrong. It is empty if the ending is `exited`. */
  readonly problem: string;
}

/** Runs a student's program once. */
export type Launch = (options: RunOptions) => Promise<Printout>;

/** Fits the line that matters in what Python, Java, Node and C compilers write. */
const ERROR_LINE = /(error|exception)(:|$| in thread)/i;

const codeOf = (error: unknown) => (error as NodeJS.ErrnoException).code ?? String(error);

function problemOf({ ending, status, errors }: ProcessResult, timeLimit: number): string {
  if (ending === 'exited') return '';
  if (ending === 'enough') return 'The program was stopped.';
  if (ending === 'timeout') return `The program did not end within ${timeLimit / 1000} s.`;
  if (ending === 'too-much-output')
    return `The program printed over ${OUTPUT_LIMIT / MEGABYTE} MB.`;
  const lines = stripVTControlCharacters(errors).trim().split(/\r?\n/);
  const cause = lines.find((line) => ERROR_LINE.test(line)) ?? lines[lines.length - 1];
  const how = typeof status === 'number' ? `exit code ${status}` : status;
  return `The program ended with ${how}${cause ? `: ${excerpt(cause.trim(), 300)}` : '.'}`;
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
