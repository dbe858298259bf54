// These run in a student's page. The command sends them as text, so each must stand alone.
import type { Seen } from './page.js';

export function seenOf(ids: readonly string[]): (Seen | null)[] {
  return ids.map((id) => {
    const element = document.getElementById(id);
    return (
      element && {
        // An SVG element has no innerText.
        text: (element instanceof HTMLElement ? element.innerText : '').trim(),
        colour: getComputedStyle(element).backgroundColor,
        box: element.getBoundingClientRect().toJSON() as Seen['box'],
      }
    );
  });
}

export function isOnTop(id: string, x: number, y: number): boolean {
  return Boolean(document.elementFromPoint(x, y)?.closest(`#${id}`));
}
