// Answers what a page's scripts ask for while it runs.
import { typeOf } from '../../../runners/page-files.js';
import type { HandInSite } from './hand-in-site.js';

/** Has each address that is given to a property go through `change`. */
function redirect(prototype: object, name: string, change: (address: string) => string): void {
  const usual = Object.getOwnPropertyDescriptor(prototype, name);
  Object.defineProperty(prototype, name, {
    ...usual,
    set(this: Element, address: unknown) {
      usual?.set?.call(this, change(String(address)));
    },
  });
}

export function serveRequests(site: HandInSite): void {
  const usualFetch = fetch.bind(window);
  window.fetch = async (request, options) => {
    const url = site.resolve(request instanceof Request ? request.url : String(request));
    if (!url) return usualFetch(request, options);
    const content = site.contentOf(url);
    // A server never answers before the rest of the page has had its turn.
    await usualFetch('data:,');
    if (!site.isOurs(url)) throw new TypeError('Failed to fetch');
    const headers = { 'content-type': typeOf(url.pathname) };
    return new Response(content as BodyInit, {
      status: content === undefined ? 404 : 200,
      headers,
    });
  };

  window.XMLHttpRequest = class extends XMLHttpRequest {
    override open(_method: string, address: string | URL, isAsync = true): void {
      super.open('GET', site.file(String(address)), isAsync);
    }
  };

  redirect(HTMLScriptElement.prototype, 'src', (address) => site.script(address));
  redirect(HTMLLinkElement.prototype, 'href', (address) => site.sheet(address));
  for (const { prototype } of [HTMLImageElement, HTMLMediaElement]) {
    redirect(prototype, 'src', (address) => site.file(address));
  }
}
