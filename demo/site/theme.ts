import { prefer, preferred } from './preference.js';

const { style } = document.documentElement;

/** The page follows the system until the button or the link says otherwise. */
export function startTheme(): void {
  const chosen = preferred('theme');
  if (chosen === 'light' || chosen === 'dark') style.colorScheme = chosen;
}

export function switchTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  style.colorScheme = (style.colorScheme || system) === 'dark' ? 'light' : 'dark';
  prefer('theme', style.colorScheme);
}
