/** Runs in a page before its scripts, and keeps the frames and timers that are still to come. */
export function countWork() {
  window.realFrame = requestAnimationFrame.bind(window);
  window.scheduled = new Set();
  for (const [start, cancel] of [
    ['requestAnimationFrame', 'cancelAnimationFrame'],
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
  ]) {
    const [realStart, realCancel] = [window[start], window[cancel]];
    window[start] = (callback, ...rest) => {
      const run = (...args) => {
        if (start !== 'setInterval') window.scheduled.delete(`${start} ${id}`);
        callback(...args);
      };
      const id = realStart(run, ...rest);
      window.scheduled.add(`${start} ${id}`);
      return id;
    };
    window[cancel] = (id) => {
      window.scheduled.delete(`${start} ${id}`);
      realCancel(id);
    };
  }
}

/** The frames and timers that a page is waiting for, once its observers have seen it as it is. */
export function workIn(page) {
  return page.evaluate(async () => {
    const watcher = Promise.withResolvers();
    new IntersectionObserver(watcher.resolve).observe(document.body);
    await watcher.promise;
    await new Promise(window.realFrame);
    return window.scheduled.size;
  });
}
