import type { ReactiveController, ReactiveElement } from 'lit';
import { fill, formatNumber, type Params, type Phrase } from './engine/template.js';

export type StringTable = Readonly<Record<string, string>>;

/** String tables by lower-case language tag. English is whole, and fills the others' gaps. */
export interface Languages<Strings> {
  readonly en: Strings;
  [tag: string]: Partial<Strings> | undefined;
}

export interface Translate<Strings = StringTable> {
  (key: keyof Strings & string, params?: Params): string;
  number(value: number): string;
  /** The text of an error or a verdict. */
  phrase: (phrase: Phrase & { message?: string }) => string;
  language: string;
}

/** The element and each shadow host above it: one for every tree that it takes `lang` from. */
function* hostsOf(element: Element): Generator<Element> {
  for (let host: Element | undefined = element; host;) {
    yield host;
    const root = host.getRootNode();
    // `instanceof` would miss the shadow roots of another frame.
    host = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? (root as ShadowRoot).host : undefined;
  }
}

/** In lower case. */
export function nearestLang(element: Element): string {
  for (const host of hostsOf(element)) {
    const marked = host.closest('[lang]');
    if (marked) return marked.getAttribute('lang')?.toLowerCase() ?? '';
  }
  return '';
}

export function translatorFor<Strings extends StringTable>(
  element: Element,
  languages: Languages<Strings>,
): Translate<Strings> {
  const lang = nearestLang(element);
  const language = [lang, lang.split(/[-_]/)[0]].find((tag) => Object.hasOwn(languages, tag));
  const tag = language ?? 'en';
  const lookUp = (key: string): string | undefined => languages[tag]?.[key] ?? languages.en[key];
  const translate = (key: string, params?: Params) => fill(lookUp(key) ?? key, params, tag);
  return Object.assign(translate, {
    language: tag,
    number: (value: number) => formatNumber(value, tag),
    phrase: ({ code, params = {}, message }: Phrase & { message?: string }) => {
      if (!lookUp(code)) return message ?? code;
      // Only errors have a message. Their `name` is a setting's, which a table may have a word for.
      const word = message && tag !== 'en' && languages[tag]?.[params.name];
      return translate(code, word ? { ...params, name: `${word} (${params.name})` } : params);
    },
  });
}

const connected = new Set<ReactiveElement>();

export function redrawAll(): void {
  for (const element of connected) element.requestUpdate();
}

/** Renders an element again when a `lang` above it changes. */
export function followLanguage(host: ReactiveElement): ReactiveController {
  let observer: MutationObserver;
  return {
    hostConnected() {
      connected.add(host);
      observer = new MutationObserver(() => host.requestUpdate());
      for (const each of hostsOf(host)) {
        observer.observe(each.getRootNode(), { attributeFilter: ['lang'], subtree: true });
      }
    },
    hostDisconnected() {
      connected.delete(host);
      observer.disconnect();
    },
  };
}
