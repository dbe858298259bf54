import type { Task } from './engine/task.js';

/** Runs a task between paints, with a progress bar, until it ends or is no longer wanted. */
export type Perform = <Result>(task: Task<Result>) => Promise<Result>;

const SLICE_MS = 12;

/** Unlike a timer, a message is not slowed down in a background tab. */
function nextTurn(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  }).finally(() => port1.close());
}

/** Runs a task on the page's own thread, letting the page paint. A strict CSP forbids workers. */
export async function runInSlices<Result>(
  task: Task<Result>,
  signal: AbortSignal,
  onProgress?: (share: number) => void,
): Promise<Result> {
  for (;;) {
    await nextTurn();
    signal.throwIfAborted();
    const deadline = performance.now() + SLICE_MS;
    let next = task.next();
    while (!next.done && performance.now() < deadline) next = task.next();
    if (next.done) return next.value;
    onProgress?.(next.value);
  }
}
