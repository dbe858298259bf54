import { readAddress, writeAddress } from './address.js';
import { byId } from './page.js';
import { fa, pageInPersian } from './persian.js';
import { en } from './strings.js';

type Params = Record<string, string | number>;

const root = document.documentElement;
const listeners: (() => void)[] = [];
const pageInEnglish = new Map(
  Array.from(document.querySelectorAll<HTMLElement>('[data-text]'), (element) => [
    element,
    element.textContent,
  ]),
);

export const isPersian = () => root.lang === 'fa';

export const formatNumber = (value: number) => value.toLocaleString(root.lang);

export function t(key: keyof typeof en, params: Params = {}): string {
  return (isPersian() ? fa : en)[key].replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = params[name];
    return typeof value === 'number' ? formatNumber(value) : value;
  });
}

/** Calls `draw` now, and whenever the language changes. */
export function drawInEachLanguage(draw: () => void): void {
  listeners.push(draw);
  draw();
}

function speak(language: string | undefined): void {
  const persian = language === 'fa';
  root.lang = persian ? 'fa' : 'en';
  root.dir = persian ? 'rtl' : 'ltr';
  for (const [element, english] of pageInEnglish) {
    element.textContent = persian ? pageInPersian[element.dataset.text ?? ''] : english;
  }
  const other = persian
    ? { lang: 'en', textContent: 'English' }
    : { lang: 'fa', textContent: 'فارسی' };
  Object.assign(byId('languageButton'), other);
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[href*=".html"]'))
    link.hash = `lang=${root.lang}`;
  for (const draw of listeners) draw();
}

export function startLanguage(): void {
  speak(readAddress('lang') ?? navigator.language.slice(0, 2));
  byId('languageButton').addEventListener('click', () => {
    speak(isPersian() ? 'en' : 'fa');
    writeAddress({ lang: root.lang });
  });
}
