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

/** What an error calls each of some settings. */
export type SettingWords<Name extends string> = Record<`setting-${Name}`, string>;

/** English calls a setting by its attribute. */
export function settingWords<Name extends string>(...attributes: Name[]): SettingWords<Name> {
  const entries = attributes.map((attribute) => [`setting-${attribute}`, attribute]);
  return Object.fromEntries(entries) as SettingWords<Name>;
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
  /** The attribute follows the word, for whoever has to mend the page. */
  const nameOfSetting = (attribute: string) => {
    const word = lookUp(`setting-${attribute}`) ?? attribute;
    return word === attribute ? attribute : `${word} (${attribute})`;
  };
  const phrase: Translate['phrase'] = ({ code, params = {}, message }) => {
    if (!lookUp(code)) return message ?? code;
    // In an error, `name` is a setting. In a hint it is one of the student's own variables.
    const isError = message !== undefined;
    if (!isError || typeof params.name !== 'string') return translate(code, params);
    return translate(code, { ...params, name: nameOfSetting(params.name) });
  };
  const number = (value: number) => formatNumber(value, tag);
  return Object.assign(translate, { language: tag, number, phrase });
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
