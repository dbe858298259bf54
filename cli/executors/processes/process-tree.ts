// What Linux tells of a program and all that it has started.
import { readdirSync, readFileSync } from 'node:fs';

/** The kernel reports in hundredths of a second on every machine. */
const MS_PER_TICK = 10;

export interface Sample {
  /** Processor time so far, in milliseconds. */
  readonly work: number;
  readonly bytes: number;
  /** Whether no thread is working, or waiting for a processor or a disk. */
  readonly isAsleep: boolean;
  /** Each thread's folder in /proc. */
  readonly threads: readonly string[];
}

/** A process may end at any moment, and then has nothing to tell. */
function read(path: string): string {
  try {
    return readFileSync(path, 'latin1');
  } catch {
    return '';
  }
}

function threadsOf(pid: string): string[] {
  try {
    return readdirSync(`/proc/${pid}/task`).map((id) => `/proc/${pid}/task/${id}`);
  } catch {
    return [];
  }
}

/** The fields after the program's name, which may itself hold anything. The state is the first. */
function statOf(folder: string): string[] {
  const text = read(`${folder}/stat`);
  return text.slice(text.lastIndexOf(')') + 2).split(' ');
}

/** It gives nothing on other systems, or once the program has ended. */
export function sampleTree(root: number): Sample | undefined {
  if (threadsOf(String(root)).length === 0) return undefined;
  const pids = [String(root)];
  const threads: string[] = [];
  let [work, bytes, isAsleep] = [0, 0, true];
  for (const pid of pids) {
    // Its own time and its ended children's, each as user and as system.
    for (const ticks of statOf(`/proc/${pid}`).slice(11, 15)) work += Number(ticks) * MS_PER_TICK;
    bytes += 1024 * Number(/^RssAnon:\s*(\d+)/m.exec(read(`/proc/${pid}/status`))?.[1] ?? 0);
    for (const thread of threadsOf(pid)) {
      threads.push(thread);
      isAsleep &&= !['R', 'D'].includes(statOf(thread)[0]);
      pids.push(...(read(`${thread}/children`).match(/\d+/g) ?? []));
    }
  }
  return { work, bytes, isAsleep, threads };
}

/** How the kernel shows a thread that waits in `read` on standard input, on x64 and on the others. */
const READING = process.arch === 'x64' ? '0 0x0 ' : '63 0x0 ';

export const awaitsInput = ({ threads }: Sample) =>
  threads.some((thread) => read(`${thread}/syscall`).startsWith(READING));
