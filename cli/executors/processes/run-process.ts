import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { performance } from 'node:perf_hooks';
import { decodeText } from '../../../components/common/engine/text.js';
import { OUTPUT_LIMIT, type Ending } from '../../../components/runners/program.js';

const KEPT_ERROR_BYTES = 64 * 1024;

export interface ProcessOptions {
  readonly input: string;
  /** In milliseconds. */
  readonly timeLimit: number;
  readonly signal: AbortSignal;
  /** Sees the output piece by piece, and may have the program stopped. */
  readonly isEnough?: (piece: string) => boolean;
}

export interface ProcessResult {
  readonly ending: Ending;
  /** The exit code, or the name of the signal. */
  readonly status: number | string;
  readonly output: string;
  /** The end of standard error. */
  readonly errors: string;
}

/** In a bare container Java would print arrows as `?`, and refuse Persian comments. */
const UTF8 = { LC_ALL: process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8', PYTHONUTF8: '1' };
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

/** A timer that stands still while we are busy, since a program then waits for us to read. */
function afterWaiting(milliseconds: number, act: () => void): () => void {
  const start = performance.eventLoopUtilization();
  let timer = setTimeout(function check() {
    const left = milliseconds - performance.eventLoopUtilization(start).idle;
    if (left > 0) timer = setTimeout(check, left);
    else act();
  }, milliseconds);
  return () => clearTimeout(timer);
}

/** Runs a program in a process group of its own, of which nothing outlives the call. */
export async function runProcess(
  [program, ...args]: readonly string[],
  cwd: string,
  { input, timeLimit, signal, isEnough }: ProcessOptions,
): Promise<ProcessResult> {
  signal.throwIfAborted();
  const env = { ...process.env, ...UTF8 };
  const child = spawn(program, args, { cwd, env, detached: !isWindows, windowsHide: true });
  running.add(child);

  let ending: Ending | undefined;
  const stop = () => {
    endGroup(child);
    // A process that has left the group may still hold the pipes open.
    child.stdout.destroy();
    child.stderr.destroy();
  };
  const cancelTimer = afterWaiting(timeLimit, () => {
    ending ??= 'timeout';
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
  let size = 0;
  const count = (chunk: Buffer) => {
    size += chunk.length;
    if (size <= OUTPUT_LIMIT) return;
    ending = 'too-much-output';
    stop();
  };
  child.stdout.on('data', count).on('data', (chunk: Buffer) => {
    chunks.push(chunk);
    if (!isEnough?.(chunk.toString())) return;
    ending = 'enough';
    stop();
  });
  let errors = Buffer.alloc(0);
  child.stderr.on('data', count).on('data', (chunk: Buffer) => {
    errors = Buffer.concat([errors, chunk]).subarray(-KEPT_ERROR_BYTES);
  });
  // A program need not read its input.
  child.stdin.on('error', () => undefined).end(input);

  try {
    await once(child, 'close');
  } finally {
    cancelTimer();
    ownSignal.removeEventListener('abort', stop);
    running.delete(child);
  }
  signal.throwIfAborted();
  return {
    ending: ending ?? 'crashed',
    status: child.exitCode ?? String(child.signalCode),
    output: decodeText(Buffer.concat(chunks).subarray(0, OUTPUT_LIMIT)),
    errors: decodeText(errors),
  };
}
