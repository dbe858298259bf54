// What a page has in the command's browser, and a sandboxed frame lacks.

/** Reading the clock costs more than a turn of a loop does. */
const TURNS_PER_CLOCK = 256;

/** Its items are its own properties, as those of real storage are. */
class ForgetfulStorage {
  get length(): number {
    return Object.keys(this).length;
  }

  key(index: number): string | null {
    return Object.keys(this).at(index) ?? null;
  }

  getItem(key: string): string | null {
    return Object.hasOwn(this, key) ? String(Reflect.get(this, key)) : null;
  }

  setItem(key: string, value: unknown): void {
    Reflect.set(this, key, String(value));
  }

  removeItem(key: string): void {
    Reflect.deleteProperty(this, key);
  }

  clear(): void {
    for (const key of Object.keys(this)) this.removeItem(key);
  }
}

export function standInForBrowser(): void {
  for (const name of ['localStorage', 'sessionStorage']) {
    Object.defineProperty(window, name, { value: new ForgetfulStorage() });
  }
  Object.defineProperty(document, 'cookie', { value: '', writable: true });
  // The command accepts every dialog.
  Object.assign(window, {
    alert: () => undefined,
    confirm: () => true,
    prompt: () => '',
    open: () => null,
  });
}

/** Defines what `withLoopChecks` calls. Once one loop has run too long, every loop throws. */
export function stopLongLoops(limit: number, onHang: () => void): void {
  const now = performance.now.bind(performance);
  const { port1, port2 } = new MessageChannel();
  let busySince: number | undefined;
  let turns = 0;
  let hasHung = false;
  port1.onmessage = () => (busySince = undefined);
  Reflect.set(window, '__tick', () => {
    if (hasHung) throw new Error('The page hung.');
    if (++turns % TURNS_PER_CLOCK) return true;
    // The message arrives only once the page is free again.
    if (busySince === undefined) port2.postMessage(null);
    busySince ??= now();
    hasHung = now() - busySince > limit;
    if (hasHung) onHang();
    return true;
  });
}

/**
 * A frame that is scrolled out of sight gets no animation frames. This gives the function that runs
 * their callbacks all the same.
 */
export function ownAnimationFrames(): () => void {
  const request = requestAnimationFrame.bind(window);
  const waiting = new Map<number, FrameRequestCallback>();
  const run = (id: number) => {
    const callback = waiting.get(id);
    waiting.delete(id);
    try {
      callback?.(performance.now());
    } catch (error) {
      reportError(error);
    }
  };
  window.requestAnimationFrame = (callback) => {
    const id = request(() => run(id));
    waiting.set(id, callback);
    return id;
  };
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
  return () => [...waiting.keys()].forEach(run);
}
