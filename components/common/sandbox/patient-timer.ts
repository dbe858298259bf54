const TICK_MS = 10;
/** The most that one tick counts for. A hidden tab's timers fire only once a second. */
const longestTick = () => (document.hidden ? 1000 : 50);

/**
 * Like `setTimeout`, but time in which the page was blocked does not count: the worker's answer
 * may be waiting behind whatever blocked it. Returns the function that cancels it.
 */
export function setPatientTimer(onEnd: () => void, milliseconds: number): () => void {
  let left = milliseconds;
  let last = performance.now();
  const ticks = setInterval(() => {
    // One tick more lets in what is waiting.
    if (left <= 0) onEnd();
    const now = performance.now();
    left -= Math.min(now - last, longestTick());
    last = now;
  }, TICK_MS);
  return () => clearInterval(ticks);
}
