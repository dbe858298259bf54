import { decodeText } from '../../../common/engine/text.js';
import { withLoopChecks } from '../../../maze-solver/sandbox/loop-checks.js';
import type { HandIn } from '../../../runners/hand-in.js';
import { fileAt, typeOf } from '../../../runners/page-files.js';
import type { Opening, Send } from '../protocol.js';
import { withHoverMark } from './mouse.js';
import { withWholeImports } from './module-imports.js';

/** No server has this name, and the frame may reach none. */
const ORIGIN = 'https://hand-in.invalid';
export const INDEX = `${ORIGIN}/index.html`;

const STYLE_ADDRESS = /(?<=url\(\s*["']?|@import\s*["'])[^"'()\s][^"'()]*/gi;

function decoded(path: string): string {
  return new URLSearchParams(`path=${path.replace(/[+&]/g, encodeURIComponent)}`).get('path') ?? '';
}

/** Stands in for the command's server. What a page asks for is given as a `blob:` address. */
export class HandInSite {
  /** For an import map: the modules that some script imports, by their addresses. */
  readonly imports: Record<string, string> = {};

  /** A sheet that imports itself must not be followed for ever. */
  readonly #sheetsUnderWay = new Set<string>();
  #wasAsked = false;

  constructor(
    private readonly handIn: HandIn,
    private readonly given: Opening['given'],
    private readonly send: Send,
  ) {}

  isAtRest(): boolean {
    const wasAsked = this.#wasAsked;
    this.#wasAsked = false;
    return !wasAsked;
  }

  /** The whole address, unless it is one that needs no server. */
  resolve(address: string, base = INDEX): URL | undefined {
    const url = URL.parse(address, base);
    return url && /^https?:$/.test(url.protocol) && !/^(#|$)/.test(address) ? url : undefined;
  }

  isOurs({ origin }: URL): boolean {
    return origin === ORIGIN;
  }

  /** What is missing is reported. */
  contentOf(url: URL): string | Uint8Array | undefined {
    this.#wasAsked = true;
    const isOurs = this.isOurs(url);
    const content = isOurs ? fileAt(this.handIn, decoded(url.pathname), this.given) : undefined;
    if (content === undefined) {
      const code = isOurs ? 'page-lacks-file' : 'page-lacks-internet';
      this.send({ type: 'mishap', code, detail: url.href.replace(`${ORIGIN}/`, '') });
    }
    return content;
  }

  textOf(url: URL): string | undefined {
    const content = this.contentOf(url);
    return typeof content === 'object' ? decodeText(content) : content;
  }

  /** The address of a file as it is. A missing one keeps its own, which fails to load. */
  file(address: string, base?: string): string {
    const url = this.resolve(address, base);
    return url ? this.#addressOf(url, this.contentOf(url), typeOf(url.pathname)) : address;
  }

  script(address: string): string {
    const url = this.resolve(address);
    if (!url) return address;
    const source = this.textOf(url);
    return this.#addressOf(url, source && this.scriptText(source, url.href), 'text/javascript');
  }

  sheet(address: string, base?: string): string {
    const url = this.resolve(address, base);
    if (!url || this.#sheetsUnderWay.has(url.href)) return address;
    this.#sheetsUnderWay.add(url.href);
    const source = this.textOf(url);
    const text = source && this.sheetText(source, url.href);
    this.#sheetsUnderWay.delete(url.href);
    return this.#addressOf(url, text, 'text/css');
  }

  scriptText(source: string, base = INDEX): string {
    return withLoopChecks(withWholeImports(source, base, (url) => this.#addModule(url)));
  }

  sheetText(source: string, base = INDEX): string {
    return withHoverMark(source).replace(STYLE_ADDRESS, (address) =>
      /\.css\b/i.test(address) ? this.sheet(address, base) : this.file(address, base),
    );
  }

  #addModule({ href, pathname }: URL): void {
    if (href in this.imports) return;
    // Noted first, since modules may import each other.
    this.imports[href] = href;
    this.imports[href] =
      typeOf(pathname) === 'text/javascript' ? this.script(href) : this.file(href);
  }

  #addressOf(url: URL, content: string | Uint8Array | undefined, type: string): string {
    if (content === undefined) return url.href;
    return URL.createObjectURL(new Blob([content as BlobPart], { type: `${type};charset=utf-8` }));
  }
}
