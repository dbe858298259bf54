import type { Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { awaitsInput, sampleTree } from './process-tree.js';

const LONGEST_PAUSE_MS = 16;
/** A program that is asleep at this many looks in a row is waiting in some way that we cannot see. */
const MOST_SLEEPING_LOOKS = 12;

/** Waits until the program asks for input. It says whether that could be told. */
async function isAskedBy(pid: number, isLate: () => boolean): Promise<boolean> {
  for (let look = 0, asleep = 0; asleep < MOST_SLEEPING_LOOKS && !isLate(); look++) {
    const sample = sampleTree(pid);
    if (!sample) return false;
    if (awaitsInput(sample)) return true;
    asleep = sample.isAsleep ? asleep + 1 : 0;
    await sleep(Math.min(2 ** look, LONGEST_PAUSE_MS));
  }
  return false;
}

/**
 * Gives a program its input as a person would: each line once it is waited for. Where that cannot
 * be told, or once it `isLate`, the program has all the rest.
 */
export async function typeInto(
  stdin: Writable,
  pid: number,
  input: string,
  isLate: () => boolean,
): Promise<void> {
  const lines = input.split(/(?<=\n)/);
  while (lines.length > 0 && (await isAskedBy(pid, () => stdin.destroyed || isLate()))) {
    stdin.write(lines.shift());
  }
  stdin.end(lines.join(''));
}
