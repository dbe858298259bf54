// Runs in the sandboxed frame, and turns that frame into the student's page.
import { isOnTop, seenOf } from '../../../runners/page-sight.js';
import type { Guest, Opening, Request, Send } from '../protocol.js';
import { HandInSite } from './hand-in-site.js';
import { markupOf } from './markup.js';
import { Mouse, treatMarkAsHover } from './mouse.js';
import { serveRequests } from './requests.js';
import { ownAnimationFrames, standInForBrowser, stopLongLoops } from './stand-ins.js';

function watchPage(send: Send): void {
  const threw = (error: unknown) =>
    send({ type: 'mishap', code: 'page-threw', detail: String(error).split('\n')[0] });
  addEventListener('error', ({ error, message }) => threw(error ?? message));
  addEventListener('unhandledrejection', ({ reason }) => threw(reason));
  addEventListener('pagehide', () => send({ type: 'lost' }));
}

function guestFor({ handIn, given, loopLimit }: Opening, send: Send): Guest {
  const site = new HandInSite(handIn, given, send);
  const mouse = new Mouse();
  standInForBrowser();
  treatMarkAsHover();
  stopLongLoops(loopLimit, () => send({ type: 'hung' }));
  serveRequests(site);
  return {
    load() {
      const markup = markupOf(site);
      // This drops every listener, so ours come after it.
      document.open();
      watchPage(send);
      const loaded = new Promise<void>((resolve) => addEventListener('load', () => resolve()));
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else runs scripts in a parser's order.
      document.write(markup);
      document.close();
      return loaded;
    },
    isAtRest: () => site.isAtRest(),
    moveTo: (x, y) => mouse.moveTo(x, y),
    paint: ownAnimationFrames(),
    look: seenOf,
    covers: isOnTop,
  };
}

function start({ data, ports: [port] }: MessageEvent<Opening>): void {
  const send: Send = port.postMessage.bind(port);
  const guest = guestFor(data, send);
  port.onmessage = async ({ data: { method, args } }: MessageEvent<Request>) => {
    const value = await (guest[method] as (...args: unknown[]) => unknown)(...args);
    send({ type: 'answer', value });
  };
}

addEventListener('message', start, { once: true });
