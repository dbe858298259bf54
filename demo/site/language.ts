import { en } from '../translations/en.js';
import { pagesInPersian } from '../translations/fa-pages.js';
import { fa } from '../translations/fa.js';
import { prefer, preferred } from './preference.js';

export type TextName = keyof typeof en;

export const LANGUAGE_CHANGE = 'language-change';

const root = document.documentElement;
const pageInEnglish = new Map(
  Array.from(document.querySelectorAll<HTMLElement>('[data-text]'), (element) => [
    element,
    element.textContent,
  ]),
);

export const isPersian = () => root.lang === 'fa';

export const formatNumber = (value: number) => value.toLocaleString(root.lang);

/** `{n}` is a value, and `{n step|steps}` one with its noun. */
export function t(name: TextName, params: Record<string, string | number> = {}): string {
  const fill = (_: string, key: string, one?: string, many?: string) => {
    const value = params[key];
    const text = typeof value === 'number' ? formatNumber(value) : value;
    return one && many ? `${text} ${value === 1 ? one : many}` : text;
  };
  return (isPersian() ? fa : en)[name].replace(/\{(\w+)(?: (\w+)\|(\w+))?\}/g, fill);
}

function speak(language: string): void {
  const persian = language === 'fa';
  root.lang = persian ? 'fa' : 'en';
  root.dir = persian ? 'rtl' : 'ltr';
  for (const [element, english] of pageInEnglish) {
    element.textContent = persian ? pagesInPersian[element.dataset.text ?? ''] : english;
  }
  document.dispatchEvent(new Event(LANGUAGE_CHANGE));
}

export function startLanguage(): void {
  speak(preferred('lang') ?? navigator.language.slice(0, 2));
}

export function switchLanguage(): void {
  speak(isPersian() ? 'en' : 'fa');
  prefer('lang', root.lang);
}
