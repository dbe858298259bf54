import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { unescape } from 'node:querystring';
import type { HandIn } from '../../../components/runners/hand-in.js';
import { fileAt, typeOf } from '../../../components/runners/page-files.js';

/**
 * Serves a hand-in from memory. It is also the browser's proxy for every address, and forwards
 * nothing: that is why a page can reach nothing else.
 */
export class Site {
  /** Files of the exercise's, which replace the student's own. */
  given: Readonly<Record<string, string>> = {};
  /** Whether the browser ignored the proxy, as a machine's policy can make it. */
  wasBypassed = false;

  private readonly server = createServer((request, response) => this.answer(request, response));

  private constructor(private readonly handIn: HandIn) {}

  static async serve(handIn: HandIn): Promise<Site> {
    const site = new Site(handIn);
    await once(site.server.listen(0, '127.0.0.1'), 'listening');
    return site;
  }

  get origin(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  private answer({ url = '' }: IncomingMessage, response: ServerResponse): void {
    // A proxy is asked for the whole address.
    if (url === '/index.html') this.wasBypassed = true;
    const isOurs = this.server.listening && url.startsWith(`${this.origin}/`);
    const path = isOurs ? unescape(new URL(url).pathname) : '';
    const file = isOurs ? fileAt(this.handIn, path, this.given) : undefined;
    response.writeHead(file === undefined ? 404 : 200, {
      'content-type': `${typeOf(path)}; charset=utf-8`,
      'cache-control': 'no-store',
    });
    response.end(file);
  }
}
