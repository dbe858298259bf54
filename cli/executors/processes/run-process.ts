import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { stripVTControlCharacters } from 'node:util';
import { decodeText } from '../../../components/common/engine/text.js';
import type { ProcessOptions, ProcessResult } from '../../../components/runners/executors.js';
import { OUTPUT_LIMIT, type Ending } from '../../../components/runners/program.js';
import { typeInto } from './typing.js';
import { Watch } from './watch.js';

const KEPT_ERROR_BYTES = 64 * 1024;

export interface SpawnOptions extends ProcessOptions {
  /** Variables beside our own environment. */
  readonly env?: Readonly<Record<string, string>>;
  /** Whether the input comes a line at a time. */
  readonly isTyped?: boolean;
}

/** In a bare container a program would print arrows as `?`, and a compiler refuse Persian. */
export const LOCALE = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';
const isWindows = process.platform === 'win32';

const running = new Set<ChildProcess>();
process.on('exit', () => running.forEach(endGroup));

function endGroup(child: ChildProcess): void {
  if (!running.delete(child) || child.pid === undefined) return;
  if (isWindows) {
    if (child.exitCode === null) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
    return;
  }
  try {
    process.kill(-child.pid, 'SIGKILL');
  } catch {
    // Nothing is left of the group.
  }
}

const plainText = (bytes: Uint8Array) => stripVTControlCharacters(decodeText(bytes));

/** Runs a program in a process group of its own, of which nothing outlives the call. */
export async function runProcess(
  [program, ...args]: readonly string[],
  cwd: string,
  options: SpawnOptions,
): Promise<ProcessResult> {
  const { input = '', timeLimit, signal, isEnough } = options;
  signal.throwIfAborted();
  const env = { ...process.env, LC_ALL: LOCALE, ...options.env };
  const child = spawn(program, args, { cwd, env, detached: !isWindows, windowsHide: true });
  const { pid = -1 } = child;
  running.add(child);
  // Should memory run out between two looks, Linux is to end the program and not us.
  if (process.platform === 'linux')
    writeFile(`/proc/${pid}/oom_score_adj`, '1000').catch(() => undefined);

  let ending: Ending | undefined;
  const stop = () => {
    endGroup(child);
    // A process that has left the group may still hold the pipes open.
    child.stdout.destroy();
    child.stderr.destroy();
  };
  const watch = new Watch(pid, options, (limit) => {
    ending ??= limit;
    stop();
  });
  // One signal serves a whole class, and Node warns of its eleventh listener.
  const ownSignal = AbortSignal.any([signal]);
  ownSignal.addEventListener('abort', stop);
  child.on('exit', (code) => {
    ending ??= code === 0 ? 'exited' : 'crashed';
    endGroup(child);
  });

  const chunks: Buffer[] = [];
  let [size, printed] = [0, 0];
  const count = (chunk: Buffer) => {
    size += chunk.length;
    if (size <= OUTPUT_LIMIT) return;
    ending = 'too-much-output';
    stop();
  };
  child.stdout.on('data', count).on('data', (chunk: Buffer) => {
    chunks.push(chunk);
    printed += chunk.length;
    if (!isEnough?.(chunk.toString())) return;
    ending = 'enough';
    stop();
  });
  let errors = Buffer.alloc(0);
  child.stderr.on('data', count).on('data', (chunk: Buffer) => {
    errors = Buffer.concat([errors, chunk]).subarray(-KEPT_ERROR_BYTES);
  });
  // A program need not read its input.
  child.stdin.on('error', () => undefined);
  if (options.isTyped) void typeInto(child.stdin, pid, input, () => watch.used > timeLimit / 2);
  else child.stdin.end(input);

  try {
    await once(child, 'close');
  } finally {
    watch.end();
    ownSignal.removeEventListener('abort', stop);
    running.delete(child);
  }
  signal.throwIfAborted();
  return {
    ending: ending ?? 'crashed',
    status: child.exitCode ?? String(child.signalCode),
    output: plainText(Buffer.concat(chunks, Math.min(printed, OUTPUT_LIMIT))),
    errors: plainText(errors),
    time: watch.used,
  };
}
