/** Runs in a page before its scripts, and counts the frames and timers that they ask for. */
export function countWork() {
  window.work = 0;
  window.realTimeout = setTimeout.bind(window);
  for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval']) {
    const real = window[name];
    window[name] = (...args) => (window.work++, real(...args));
  }
}

/** The frames and timers that a page asks for in a while, once it has had as long to settle. */
export function workIn(page, milliseconds) {
  return page.evaluate(async (time) => {
    const wait = () => new Promise((done) => window.realTimeout(done, time));
    await wait();
    const before = window.work;
    await wait();
    return window.work - before;
  }, milliseconds);
}
