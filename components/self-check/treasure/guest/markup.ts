import { INDEX, type HandInSite } from './hand-in-site.js';

const SCRIPT_TYPE = /^(module|(text|application)\/(java|ecma)script|)$/i;

function rewrite(element: Element, name: string, change: (value: string) => string): void {
  const value = element.getAttribute(name);
  if (value !== null) element.setAttribute(name, change(value));
}

function adapt(element: Element, site: HandInSite): void {
  for (const name of element.getAttributeNames()) {
    if (name.startsWith('on')) rewrite(element, name, (code) => site.scriptText(code));
  }
  // What is loaded has been rewritten, so it no longer has that hash.
  element.removeAttribute('integrity');
  if (element instanceof HTMLScriptElement) {
    if (!SCRIPT_TYPE.test(element.type.trim())) return;
    rewrite(element, 'src', (address) => site.script(address));
    element.text = site.scriptText(element.text);
  } else if (element instanceof HTMLStyleElement) {
    element.textContent = site.sheetText(element.textContent);
  } else if (element.matches('link[rel~=stylesheet i]')) {
    rewrite(element, 'href', (address) => site.sheet(address));
  } else if (element.matches('meta[http-equiv=content-security-policy i]')) {
    // It was written for files on a server.
    element.remove();
  } else {
    rewrite(element, 'src', (address) => site.file(address));
  }
}

/** The student's index.html, with every file that it names at an address that the frame can load. */
export function markupOf(site: HandInSite): string {
  const page = new DOMParser().parseFromString(site.textOf(new URL(INDEX)) ?? '', 'text/html');
  for (const element of page.querySelectorAll('*')) adapt(element, site);
  const importMap = Object.assign(page.createElement('script'), {
    type: 'importmap',
    text: JSON.stringify({ imports: site.imports }),
  });
  page.head.prepend(Object.assign(page.createElement('base'), { href: INDEX }), importMap);
  return `<!doctype html>${page.documentElement.outerHTML}`;
}
