import { readAddress, writeAddress } from './address.js';
import { byId } from './page.js';

/** The page follows the system until the button or the link says otherwise. */
export function startTheme(): void {
  const { style } = document.documentElement;
  const chosen = readAddress('theme');
  if (chosen === 'light' || chosen === 'dark') style.colorScheme = chosen;
  byId('themeButton').addEventListener('click', () => {
    const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
    style.colorScheme = (style.colorScheme || system) === 'dark' ? 'light' : 'dark';
    writeAddress({ theme: style.colorScheme });
  });
}
