import { webDriverInput } from './webdriver-input.mjs';
import { openWebKit } from './webkit-session.mjs';

/** The same as the test runner gives the other browsers. */
const VIEWPORT = { width: 800, height: 600 };
const RESIZE_TRIES = 20;

/** WebDriver sizes the window, of which the toolbar takes a part, and the page follows late. */
async function setViewport(send, { width, height }) {
  const script = 'requestAnimationFrame(() => arguments[0]([innerWidth, innerHeight]))';
  for (let tries = 0; tries < RESIZE_TRIES; tries++) {
    const inner = await send('POST', '/execute/async', { script, args: [] });
    if (inner[0] === width && inner[1] === height) return;
    const outer = await send('GET', '/window/rect');
    await send('POST', '/window/rect', {
      width: outer.width + width - inner[0],
      height: outer.height + height - inner[1],
    });
  }
  throw new Error(`WebKit's window cannot show a viewport of ${width}×${height}.`);
}

/** A browser launcher for @web/test-runner. It runs one test file at a time, in one window. */
export function webKitLauncher(driverPath) {
  let browser;
  let page;
  let activeSession;
  const send = (...command) => browser.send(...command);

  return {
    name: 'WebKit',
    // The runner's commands hold keys down only for this type, so `getPage` mimics Puppeteer.
    type: 'puppeteer',
    concurrency: 1,
    getPage: () => page,
    isActive: (session) => session === activeSession,
    getBrowserUrl: () => send('GET', '/url'),

    async startSession(session, url) {
      activeSession = session;
      browser ??= await openWebKit(driverPath);
      page = { ...webDriverInput(send), setViewport: (size) => setViewport(send, size) };
      await page.setViewport(VIEWPORT);
      await send('POST', '/url', { url });
    },
    async stopSession() {
      await send('DELETE', '/actions');
      await send('POST', '/url', { url: 'about:blank' });
      activeSession = undefined;
      return {};
    },
    async stop() {
      await browser?.close();
    },
    startDebugSession() {
      throw new Error('WebKit runs on a virtual display, so it cannot be debugged.');
    },
  };
}
