import { FIELDS } from './fields.js';
import type { Setup } from './setup.js';

export const BUNDLE = 'puzzle-elements.js';

function escapeHtml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
}

/** A whole page that shows the game as it is set up now. */
export function snippetOf(setup: Setup, persian: boolean): string {
  const tag = setup.element.localName;
  const values = { ...setup.shared, ...setup.implied };
  const isFlag = (name: string) =>
    FIELDS[setup.name].some((field) => field.name === name && field.kind === 'flag');
  const attributes = Object.entries({ ...values, ...(persian && { lang: 'fa', dir: 'rtl' }) })
    .filter(([name, value]) => value && value !== setup.defaults[name])
    .map(([name, value]) => (isFlag(name) ? name : `${name}="${escapeHtml(value)}"`));
  const takesSolution = /\b(run|grade)\b/.test(
    attributes.find((text) => text.startsWith('controls')) ?? '',
  );
  const child = takesSolution
    ? '\n  <textarea slot="solution" aria-label="solution.js"></textarea>\n'
    : '';
  return [
    '<!doctype html>',
    '<meta charset="utf-8">',
    `<script src="${BUNDLE}"></script>`,
    `<${[tag, ...attributes].join(' ')}>${child}</${tag}>`,
  ].join('\n');
}
