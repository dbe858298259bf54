// Confines a program to its own folder and its tools, with no network.
import { readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { MEGABYTE } from '../../../components/common/engine/text.js';
import type { Tools } from '../../../components/runners/executors.js';
import { UsageError } from '../../usage-error.js';
import { LOCALE, runProcess } from './run-process.js';

/** Where a confined program sees its folder. */
export const OWN_FOLDER = '/program';

/** Not the whole of /usr, since containers keep their work in /usr/src and /usr/local. */
const SYSTEM = ['/bin', '/lib', '/lib64', '/usr/bin', '/usr/lib', '/usr/lib64', '/usr/share'];
const SYSTEM_SETTINGS = /^(alternatives|ld\.so\.cache|terminfo)$/;
const SCRATCH_BYTES = 32 * MEGABYTE;

const APART = ['--unshare-all', '--die-with-parent', '--new-session', '--cap-drop', 'ALL'];
const ENVIRONMENT = { PATH: '/usr/bin:/bin', HOME: '/tmp', LC_ALL: LOCALE };

/** The words that run a program in `folder`. Unless it may write there, it starts in a scratch folder. */
export type Confine = (words: readonly string[], folder: string, mayWrite: boolean) => string[];

async function refusalOf(
  words: readonly string[],
  signal: AbortSignal,
): Promise<string | undefined> {
  const result = await runProcess(words, tmpdir(), { timeLimit: 30_000, signal }).catch(
    () => undefined,
  );
  signal.throwIfAborted();
  if (!result)
    return 'bubblewrap is not installed. On Debian or Ubuntu: apt-get install bubblewrap';
  return result.ending === 'exited'
    ? undefined
    : `bubblewrap does not work here: ${result.errors.trim()}`;
}

/** It rejects, and says what to do, unless bubblewrap works on this machine. */
export async function startBubblewrap(
  { title, home, settings }: Tools,
  signal: AbortSignal,
): Promise<Confine> {
  const refuse = (reason: string) =>
    new UsageError(
      `${title} cannot be confined, since ${reason}\nWith --no-sandbox it runs as you, with your files and network, so do that only in a container.`,
    );
  if (process.platform !== 'linux') throw refuse('that needs Linux and bubblewrap.');

  const inEtc = readdirSync('/etc').filter(
    (name) => SYSTEM_SETTINGS.test(name) || settings.test(name),
  );
  const readable = [...SYSTEM, ...inEtc.map((name) => `/etc/${name}`), home];
  // An older bubblewrap cannot bound the scratch folder.
  const size = ['--size', String(SCRATCH_BYTES)];
  const sizeProbe = ['bwrap', ...size, '--tmpfs', '/tmp', '--version'];
  const scratch = [...((await refusalOf(sizeProbe, signal)) ? [] : size), '--tmpfs', '/tmp'];

  const confine: Confine = (words, folder, mayWrite) => [
    'bwrap',
    ...APART,
    '--clearenv',
    ...Object.entries(ENVIRONMENT).flatMap((pair) => ['--setenv', ...pair]),
    ...scratch,
    ...readable.flatMap((path) => ['--ro-bind-try', path, path]),
    ...['--proc', '/proc', '--dev', '/dev'],
    ...[mayWrite ? '--bind' : '--ro-bind', folder, OWN_FOLDER],
    ...['/proc', '/dev', '/'].flatMap((path) => ['--remount-ro', path]),
    ...['--chdir', mayWrite ? OWN_FOLDER : '/tmp'],
    '--',
    ...words,
  ];
  const refusal = await refusalOf(confine(['true'], home, false), signal);
  if (refusal) throw refuse(refusal);
  return confine;
}
